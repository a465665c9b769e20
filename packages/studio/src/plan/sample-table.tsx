import type { Json, Sample } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { RecordReference } from '../fields/record-reference.js';
import { useWorkspace } from '../session/workspace.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { t } from '../words/t.js';

/** A few records of each move, before and after. Values are written as JSON, so that the text "7" is told from the number. */
export function SampleTable({ samples }: { samples: readonly Sample[] }): ReactNode {
  const workspace = useWorkspace();
  const shown = (value: Json): ReactNode =>
    value === null ? (
      <span className="blank">—</span>
    ) : (
      <code className="sample-value">{JSON.stringify(value)}</code>
    );
  return (
    <Section title={t('Sample records')}>
      <Table
        label={t('Sample records')}
        rows={samples}
        keyOf={({ object, field, id }) => `${object} ${field} ${id}`}
        empty={null}
        columns={[
          {
            title: t('Record'),
            cell: ({ object, id }) => (
              <div className="clip sample-record">
                {workspace.model(object) ? <RecordReference object={object} id={id} /> : id}
              </div>
            ),
          },
          { title: t('Field'), cell: ({ object, field }) => <code>{`${object}.${field}`}</code> },
          { title: t('Before'), cell: ({ before }) => shown(before) },
          {
            title: t('After'),
            cell: ({ after, reference }) =>
              reference && typeof after === 'string' ? (
                <RecordReference object={reference} id={after} />
              ) : (
                shown(after)
              ),
          },
        ]}
      />
    </Section>
  );
}
