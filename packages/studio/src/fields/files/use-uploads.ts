import { type FileValue } from '@objectsmith/spec';
import { use, useEffect, useRef, useState } from 'react';
import { client } from '../../server/client.js';
import { messageOf } from '../../server/refusals.js';
import { sendWithProgress } from '../../server/send-with-progress.js';
import { t } from '../../words/t.js';
import type { Field } from '../model.js';
import { fileFaultWords } from './file-fault-words.js';
import { FormAddressContext } from './form-address.js';

export interface Upload {
  key: number;
  file: File;
  /** How many of its bytes have gone out. */
  sent: number;
  cancel: () => void;
}

interface Uploads {
  /** Those that wait or are under way. */
  running: Upload[];
  /** Why some of the files that were last chosen are not there. */
  faults: string[];
  start: (files: readonly File[]) => void;
}

/** Uploads the files of one field, in the order in which they were chosen. They stop when their control goes. */
export function useUploads(field: Field, onDone: (stored: FileValue, file: File) => void): Uploads {
  const address = use(FormAddressContext);
  const [running, setRunning] = useState<Upload[]>([]);
  const [faults, setFaults] = useState<string[]>([]);
  const latest = useRef({ onDone, running });
  useEffect(() => {
    latest.current = { onDone, running };
  });
  useEffect(() => () => latest.current.running.forEach(({ cancel }) => cancel()), []);
  const queue = useRef({ count: 0, last: Promise.resolve() });

  function add(file: File): void {
    const [key, stopping] = [queue.current.count++, new AbortController()];
    const { signal } = stopping;
    const end = (): void => setRunning((all) => all.filter((each) => each.key !== key));
    let arrived = 0;
    const tell = (sent: number): void =>
      setRunning((all) => all.map((each) => (each.key === key ? { ...each, sent } : each)));
    async function run(): Promise<void> {
      try {
        const stored = await client.storage.upload(file, {
          form: address && { ...address, field: field.name },
          signal,
          onProgress: (bytes) => tell((arrived = bytes)),
          fetch: sendWithProgress((bytes) => tell(arrived + bytes)),
        });
        if (!signal.aborted) latest.current.onDone(stored, file);
      } catch (error) {
        const reason = messageOf(error as Error).replaceAll(`"${field.name}"`, () => field.label);
        if (!signal.aborted) {
          setFaults((all) => [
            ...all,
            t('{name} is not uploaded. {reason}', { name: file.name, reason }),
          ]);
        }
      }
      end();
    }
    function cancel(): void {
      stopping.abort();
      end();
    }
    setRunning((all) => [...all, { key, file, sent: 0, cancel }]);
    queue.current.last = queue.current.last.then(run);
  }

  function start(files: readonly File[]): void {
    if (!field.isList && files.length > 1) {
      setFaults([t('{field} holds one file. Choose one.', { field: field.label })]);
      return;
    }
    const refused: string[] = [];
    for (const file of files) {
      const reason = fileFaultWords(field, file);
      if (reason) refused.push(t('{name} is not uploaded. {reason}', { name: file.name, reason }));
      else {
        if (!field.isList) running.forEach(({ cancel }) => cancel());
        add(file);
      }
    }
    setFaults(refused);
  }
  return { running, faults, start };
}
