import type { ImportResult } from '@objectsmith/client';
import type { RowResult } from '@objectsmith/spec';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/field-value.js';
import { valueOf } from '../fields/model.js';
import { useModel } from '../records/object-layout.js';
import { usePlainWords } from '../server/plain-words.js';
import { asText } from '../text/json.js';
import { counted } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { download } from '../ui/download.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { Table, type Column } from '../ui/table.js';

const SHOWN_ERRORS = 100;

const LINE: Column<RowResult> = {
  title: 'Line',
  kind: 'center',
  cell: ({ line, row }) => line ?? row,
};

interface Props {
  result: ImportResult;
  fileName: string;
}

/** What an import would do: its bad rows, and how the first good ones were read. */
export function ImportPreview({ result, fileName }: Props): ReactNode {
  const [{ byName }, plain] = [useModel(), usePlainWords()];
  const { total, created, updated, errors, warnings, columns, results, effects = [] } = result;
  const values = columns.flatMap(({ field: name }): Column<RowResult>[] => {
    const field = byName.get(name ?? '');
    if (!field) return [];
    const cell = (row: RowResult): ReactNode => (
      <>
        {Object.hasOwn(row.replaced ?? {}, field.name) && (
          <>
            <del className="muted">
              <FieldValue brief field={field} value={valueOf(row.replaced ?? {}, field)} />
            </del>{' '}
          </>
        )}
        {field.reference ? (
          [valueOf(row.values ?? {}, field)].flat().map(asText).join(', ')
        ) : (
          <FieldValue brief field={field} value={valueOf(row.values ?? {}, field)} />
        )}
      </>
    );
    return [{ title: field.label, cell }];
  });
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.map((warning) => (
            <p key={warning}>{plain(warning)}</p>
          ))}
        </Notice>
      )}
      {effects.length > 0 && (
        <Notice title="Stored values that this replaces">
          {effects.map(({ field, overwritten, cleared }) => (
            <p key={field}>
              {byName.get(field)?.label ?? field}:{' '}
              {[
                overwritten > 0 && `${counted(overwritten, 'value')} overwritten`,
                cleared > 0 && `${counted(cleared, 'value')} cleared`,
              ]
                .filter(Boolean)
                .join(', ')}
            </p>
          ))}
        </Notice>
      )}
      <RowErrors result={result} fileName={fileName} />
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

export function RowErrors({ result: { errors, results, badRows }, fileName }: Props): ReactNode {
  const plain = usePlainWords();
  if (errors === 0) return null;
  return (
    <Section
      title={counted(errors, 'bad row')}
      description={errors > SHOWN_ERRORS && `These are the first ${SHOWN_ERRORS}.`}
      actions={
        badRows && (
          <Button
            icon={Download}
            onClick={() =>
              download(
                `bad-rows-${fileName.replace(/\.xls[xm]$/i, '.csv')}`,
                new Blob([badRows.text]),
              )
            }
          >
            {badRows.rows < errors
              ? `Download the first ${badRows.rows.toLocaleString()}`
              : 'Download the bad rows'}
          </Button>
        )
      }
    >
      <Table
        label="Bad rows"
        rows={results.filter(({ ok }) => !ok).slice(0, SHOWN_ERRORS)}
        keyOf={({ row }) => row}
        columns={[
          LINE,
          { title: 'Column', cell: ({ column, field }) => column ?? field },
          {
            title: 'Error',
            cell: ({ error = '' }) => <span className="error">{plain(error)}</span>,
          },
        ]}
      />
    </Section>
  );
}
