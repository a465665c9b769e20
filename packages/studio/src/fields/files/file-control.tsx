import { fieldTraits, type FileValue } from '@objectsmith/spec';
import { Upload, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatSize } from '../../text/numbers.js';
import { Button } from '../../ui/button.js';
import { t } from '../../words/t.js';
import type { ValueProps } from '../kinds/kind-view.js';
import { ShownFile } from './shown-file.js';
import { useUploads } from './use-uploads.js';

/** The files of a field, and a place to drop or pick more. */
export function FileControl({ field, value, onChange, ...control }: ValueProps): ReactNode {
  const files = [value ?? []].flat() as FileValue[];
  const [locals] = useState(() => new Map<string, File>());
  const { running, faults, start } = useUploads(field, (stored, file) => {
    locals.set(stored.id, file);
    onChange(field.isList ? [...files, stored] : stored);
  });
  const [isOver, setOver] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const isBusy = running.length > 0;
  // So the browser holds back any form that this stands in, and says why.
  useEffect(() => {
    input.current?.setCustomValidity(isBusy ? t('Wait for the upload to end, or cancel it.') : '');
  }, [isBusy]);

  function choose(chosen: FileList | null): void {
    start([...(chosen ?? [])]);
    // From now on the form has work that leaving would lose.
    onChange(value);
  }
  const { accept = [], maxSize } = field;
  const prompt = field.isList
    ? t('Drop files here, or choose')
    : files.length > 0
      ? t('Drop another file here, or choose')
      : t('Drop a file here, or choose');
  return (
    <div className="file-control">
      {files.map((file) => (
        <div key={file.id} className="file-row">
          <ShownFile file={file} local={locals.get(file.id)} brief />
          <Button
            variant="quiet"
            icon={X}
            aria-label={t('Remove {name}', { name: file.name })}
            onClick={() => {
              onChange(field.isList ? files.filter((other) => other !== file) : null);
              input.current?.focus();
            }}
          />
        </div>
      ))}
      {running.map(({ key, file, sent, cancel }) => (
        <div key={key} className="file-row">
          <bdi className="clip">{file.name}</bdi>
          <progress
            aria-label={t('Uploading {name}', { name: file.name })}
            max={file.size}
            value={sent}
          />
          <Button
            variant="quiet"
            icon={X}
            aria-label={t('Cancel {name}', { name: file.name })}
            onClick={() => {
              cancel();
              input.current?.focus();
            }}
          />
        </div>
      ))}
      <div
        className="drop-zone"
        data-over={isOver || undefined}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          choose(event.dataTransfer.files);
        }}
      >
        <Upload />
        <span>
          {prompt}
          {maxSize !== undefined && ` ${t('(up to {size})', { size: formatSize(maxSize) })}`}
        </span>
        <input
          ref={input}
          type="file"
          title=""
          multiple={field.isList}
          accept={accept.join() || (fieldTraits(field).media ?? undefined)}
          onChange={({ target }) => {
            choose(target.files);
            target.value = '';
          }}
          {...control}
        />
      </div>
      {faults.map((fault, at) => (
        <p key={at} role="alert" className="error">
          {fault}
        </p>
      ))}
    </div>
  );
}
