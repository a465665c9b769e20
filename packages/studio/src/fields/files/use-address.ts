import { useEffect, useState } from 'react';
import { api } from '../../server/client.js';

/** A file's own `url` would go by the session's organization, which need not be this window's. */
export async function addressOf(id: string, download?: true): Promise<string> {
  const { url } = await api.getDownloadUrl({ id, query: { download } });
  return url.slice(url.indexOf('/api/v1/'));
}

/**
 * The address of a file, once it is known, and what to call when loading from it fails. An address expires, so that
 * asks for another. If it gets the same one, the fault is the file's, and there is none from then on.
 */
export function useAddress(id: string | undefined): [string | undefined, () => void] {
  const [address, setAddress] = useState<string>();
  const [failed, setFailed] = useState<string>();
  useEffect(() => {
    if (id === undefined) return;
    addressOf(id).then(
      (given) => setAddress(given === failed ? undefined : given),
      () => setAddress(undefined),
    );
  }, [id, failed]);
  return [address, () => setFailed(address)];
}
