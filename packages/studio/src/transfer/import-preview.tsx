import type { ImportResult } from '@objectsmith/client';
import type { RowResult } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/field-value.js';
import { valueOf } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { useModel } from '../records/object-layout.js';
import { counted } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { Table, type Column } from '../ui/table.js';

const SHOWN_ERRORS = 100;

const LINE: Column<RowResult> = {
  title: 'Line',
  kind: 'center',
  cell: ({ line, row }) => line ?? row,
};

/** What an import would do: its bad rows, and how the first good ones were read. */
export function ImportPreview({ result }: { result: ImportResult }): ReactNode {
  const { byName } = useModel();
  const { total, created, updated, errors, warnings, columns, results } = result;
  const values = columns.flatMap(({ field: name }): Column<RowResult>[] => {
    const field = byName.get(name ?? '');
    if (!field) return [];
    const cell = (row: RowResult): ReactNode => {
      const value = valueOf(row.values ?? {}, field);
      return field.reference && typeof value === 'string' ? (
        <RecordTitle object={field.reference} id={value} />
      ) : (
        <FieldValue brief field={field} value={value} />
      );
    };
    return [{ title: field.label, cell }];
  });
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Notice>
      )}
      <RowErrors result={result} />
      <Section
        title="Preview"
        description={`Of ${counted(total, 'row')}: ${created.toLocaleString()} to create, ${updated.toLocaleString()} to update, ${errors.toLocaleString()} bad.`}
      >
        <div className="records">
          <Table
            label="Preview"
            rows={results.filter((row) => row.values)}
            keyOf={({ row }) => row}
            columns={[
              LINE,
              {
                title: 'Action',
                cell: ({ action }) =>
                  action === 'updated' ? (
                    <Badge tone="accent">Update</Badge>
                  ) : (
                    <Badge tone="good">Create</Badge>
                  ),
              },
              ...values,
            ]}
          />
        </div>
      </Section>
    </>
  );
}

export function RowErrors({ result: { errors, results } }: { result: ImportResult }): ReactNode {
  if (errors === 0) return null;
  return (
    <Section
      title={counted(errors, 'bad row')}
      description={errors > SHOWN_ERRORS && `These are the first ${SHOWN_ERRORS}.`}
    >
      <Table
        label="Bad rows"
        rows={results.filter(({ ok }) => !ok).slice(0, SHOWN_ERRORS)}
        keyOf={({ row }) => row}
        columns={[
          LINE,
          { title: 'Column', cell: ({ column, field }) => column ?? field },
          { title: 'Error', cell: ({ error }) => <span className="error">{error}</span> },
        ]}
      />
    </Section>
  );
}
