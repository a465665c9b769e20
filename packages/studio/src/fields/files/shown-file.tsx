import { type FileValue } from '@objectsmith/spec';
import { use, useState, type ReactNode } from 'react';
import { hasCode, messageOf } from '../../server/refusals.js';
import { formatSize } from '../../text/numbers.js';
import { t } from '../../words/t.js';
import './files.css';
import { FormAddressContext } from './form-address.js';
import { Player, Preview } from './previews.js';
import { addressOf } from './use-address.js';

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
            ? t('No record has it now.')
            : messageOf(error as Error),
        ),
    );
  }
  return (
    <span className="shown-file" data-brief={brief || undefined}>
      {!brief && /^(video|audio)\//.test(file.mimeType) ? (
        <Player key={file.id} file={file} />
      ) : (
        <Preview key={file.id} file={file} local={local} />
      )}
      {isStranger ? (
        <bdi className="clip">{file.name}</bdi>
      ) : (
        <button
          type="button"
          className="link clip"
          title={t('Download {name}', { name: file.name })}
          onClick={save}
        >
          <bdi>{file.name}</bdi>
        </button>
      )}
      {failure ? (
        <span role="alert" className="error">
          {failure}
        </span>
      ) : (
        <span className="hint">{formatSize(file.size)}</span>
      )}
    </span>
  );
}
