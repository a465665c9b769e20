import { formatBytes, type FileValue } from '@objectsmith/spec';
import { Paperclip } from 'lucide-react';
import { use, useEffect, useId, useState, type ReactNode } from 'react';
import { api } from '../../server/client.js';
import { hasCode, messageOf } from '../../server/refusals.js';
import './files.css';
import { FormAddressContext } from './form-address.js';

/** A preview loads the whole image, so a larger one gets none. */
const PREVIEW_BYTES = 20 * 1024 * 1024;

/** A file's own `url` would go by the session's organization, which need not be this window's. */
async function addressOf(id: string, download?: true): Promise<string> {
  const { url } = await api.getDownloadUrl({ id, query: { download } });
  return url.slice(url.indexOf('/api/v1/'));
}

interface Props {
  file: FileValue;
  /** The same file on this device, if it has just been uploaded. */
  local?: File | undefined;
  /** Its preview is as small as an icon. */
  brief: boolean;
}

/** A file's preview, and its name, which downloads it. */
export function ShownFile({ file, local, brief }: Props): ReactNode {
  const isStranger = use(FormAddressContext) !== undefined;
  const [failure, setFailure] = useState<string>();
  function save(): void {
    addressOf(file.id, true).then(
      (href) => Object.assign(document.createElement('a'), { href, download: file.name }).click(),
      (error: unknown) =>
        setFailure(
          hasCode(error as Error, 'FILE_NOT_FOUND')
            ? 'No record has it now.'
            : messageOf(error as Error),
        ),
    );
  }
  return (
    <span className="shown-file" data-brief={brief || undefined}>
      <Preview key={file.id} file={file} local={local} />
      {isStranger ? (
        <bdi className="clip">{file.name}</bdi>
      ) : (
        <button type="button" className="link clip" title={`Download ${file.name}`} onClick={save}>
          <bdi>{file.name}</bdi>
        </button>
      )}
      {failure ? (
        <span role="alert" className="error">
          {failure}
        </span>
      ) : (
        <span className="hint">{formatBytes(file.size)}</span>
      )}
    </span>
  );
}

function Preview({ file: { id, name, size, mimeType }, local }: Omit<Props, 'brief'>): ReactNode {
  const [source, setSource] = useState<string>();
  const enlarged = useId();
  const isImage = mimeType.startsWith('image/') && size <= PREVIEW_BYTES;
  // The address of a local SVG would be one of this origin, without the server's guards.
  const own = isImage && !mimeType.includes('svg') ? local : undefined;
  const asks = isImage && use(FormAddressContext) === undefined;
  useEffect(() => {
    const address = own && URL.createObjectURL(own);
    if (address) setSource(address);
    else if (asks) addressOf(id).then(setSource, () => setSource(undefined));
    return () => (address ? URL.revokeObjectURL(address) : undefined);
  }, [id, own, asks]);
  if (!source) return <Paperclip />;
  return (
    <>
      <button type="button" className="preview" title="Enlarge" popoverTarget={enlarged}>
        <img
          src={source}
          alt={`Preview of ${name}`}
          loading="lazy"
          onError={() => setSource(undefined)}
        />
      </button>
      <img id={enlarged} popover="auto" src={source} alt={name} loading="lazy" />
    </>
  );
}
