import type { JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { titleOf } from '../fields/model.js';
import { usePlainWords } from '../server/plain-words.js';
import { formatList } from '../text/lists.js';
import { Notice } from '../ui/notice.js';
import { useModel } from './object-layout.js';

interface Props {
  title: string;
  refused: readonly { id: string | null; message: string }[];
  /** Where the titles come from. */
  records: readonly JsonObject[];
}

/** Why the server refuses some of several records, each reason once. */
export function RefusedRecords({ title, refused, records }: Props): ReactNode {
  const [model, plain] = [useModel(), usePlainWords()];
  if (refused.length === 0) return null;
  return (
    <Notice tone="danger" title={title}>
      {[...Map.groupBy(refused, ({ message }) => plain(message))].map(([reason, group]) => (
        <p key={reason}>
          {formatList(
            group.map(({ id }) =>
              titleOf(model, records.find((record) => record.id === id) ?? { id }),
            ),
          )}
          : {reason}
        </p>
      ))}
    </Notice>
  );
}
