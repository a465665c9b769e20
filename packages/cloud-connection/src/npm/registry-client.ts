import { ObjectsmithError } from '@objectsmith/core';

/** The npm registry that packages may be fetched from. */
export interface NpmRegistry {
  url: string;
  token?: string;
}

const TIME_LIMIT_MS = 30_000;
const REDIRECTS = 3;

/** Fetches from the registry's own origin and nowhere else, up to a size. Nothing there is `undefined`. */
export async function download(
  registry: NpmRegistry,
  address: string,
  accept: string,
  maxBytes: number,
): Promise<Buffer | undefined> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const headers = {
    accept,
    ...(registry.token !== undefined && { authorization: `Bearer ${registry.token}` }),
  };
  const home = new URL(`${registry.url}/`);
  try {
    let url = new URL(address, home);
    for (let hops = 0; hops <= REDIRECTS; hops++) {
      if (url.origin !== home.origin) {
        throw registryFailed(`points at ${url.origin}, which OS_PACKAGE_REGISTRY does not name`);
      }
      const response = await fetch(url, { headers, signal, redirect: 'manual' });
      if (response.ok) return await readUpTo(response, maxBytes);
      await response.body?.cancel();
      if (response.status === 404) return undefined;
      const location = response.headers.get('location');
      if (location === null) throw registryFailed(`answered ${response.status}`);
      url = new URL(location, url);
    }
    throw registryFailed(`redirected more than ${REDIRECTS} times`);
  } catch (error) {
    if (error instanceof ObjectsmithError) throw error;
    throw registryFailed(
      signal.aborted
        ? `did not answer within ${TIME_LIMIT_MS / 1000} seconds`
        : 'cannot be reached',
      error,
    );
  }
}

export function registryFailed(reason: string, cause?: unknown): ObjectsmithError {
  return new ObjectsmithError(
    'PACKAGE_REGISTRY_FAILED',
    `The package registry ${reason}.`,
    undefined,
    { cause },
  );
}

export function tooLarge(what: string, maxBytes: number): ObjectsmithError {
  return new ObjectsmithError(
    'PAYLOAD_TOO_LARGE',
    `${what} is larger than ${maxBytes / 1024 / 1024} MB.`,
  );
}

async function readUpTo(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > maxBytes) throw tooLarge("The registry's answer", maxBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
