import type { FileValue } from '@objectsmith/spec';
import { Paperclip } from 'lucide-react';
import { use, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { t } from '../../words/t.js';
import { FormAddressContext } from './form-address.js';
import { useAddress } from './use-address.js';

/** A preview loads the whole image, so a larger one gets none. */
const PREVIEW_BYTES = 20 * 1024 * 1024;

/** An image that can be enlarged. `local` is the same file on this device. */
export function Preview({
  file: { id, name, size, mimeType },
  local,
}: {
  file: FileValue;
  local: File | undefined;
}): ReactNode {
  const enlarged = useId();
  const isImage = mimeType.startsWith('image/') && size <= PREVIEW_BYTES;
  // The address of a local SVG would be one of this origin, without the server's guards.
  const own = isImage && !mimeType.includes('svg') ? local : undefined;
  const asks = isImage && !own && use(FormAddressContext) === undefined;
  const [remote, renew] = useAddress(asks ? id : undefined);
  const [near, setNear] = useState<string>();
  useEffect(() => {
    if (!own) return undefined;
    const address = URL.createObjectURL(own);
    setNear(address);
    return () => URL.revokeObjectURL(address);
  }, [own]);
  const source = own ? near : remote;
  if (!source) return <Paperclip />;
  return (
    <>
      <button type="button" className="preview" title={t('Enlarge')} popoverTarget={enlarged}>
        <img
          src={source}
          alt={t('Preview of {name}', { name })}
          loading="lazy"
          onError={own ? () => setNear(undefined) : renew}
        />
      </button>
      <img id={enlarged} popover="auto" src={source} alt={name} loading="lazy" />
    </>
  );
}

/** The browser's own player. A film may outlast its address, and goes on from the next. */
export function Player({ file: { id, name, mimeType } }: { file: FileValue }): ReactNode {
  const [source, renew] = useAddress(id);
  const left = useRef({ at: 0, isPlaying: false });
  if (!source) return <Paperclip />;
  const Media = mimeType.startsWith('video/') ? 'video' : 'audio';
  return (
    <span className="player">
      <Media
        src={source}
        aria-label={name}
        controls
        preload="metadata"
        onError={({ currentTarget: media }) => {
          left.current = { at: media.currentTime, isPlaying: !media.paused };
          renew();
        }}
        onLoadedMetadata={({ currentTarget: media }) => {
          media.currentTime = left.current.at;
          media.autoplay = left.current.isPlaying;
        }}
      />
    </span>
  );
}
