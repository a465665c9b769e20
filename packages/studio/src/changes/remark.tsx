import type { ChangeConflict } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { plainWords, vocabularyOf } from '../server/plain-words.js';
import { useWorkspace } from '../session/workspace.js';
import { ChangedRecord } from './changed-record.js';

/** What the server says of one record, with titles and labels in place of ids and names. */
export function Remark({ object, id, message }: Omit<ChangeConflict, 'fields'>): ReactNode {
  const workspace = useWorkspace();
  const model = workspace.model(object);
  const plain = (text: string): string =>
    model ? plainWords(text, vocabularyOf(workspace.models, model)) : text;
  // English: it is how the server begins the message.
  const subject = `The record ${id ?? ''} of "${object}"`;
  if (id === undefined || !message.startsWith(subject)) return <p>{plain(message)}</p>;
  return (
    <p>
      <strong>
        <ChangedRecord object={object} id={id} />
      </strong>
      {plain(message.slice(subject.length))}
    </p>
  );
}
