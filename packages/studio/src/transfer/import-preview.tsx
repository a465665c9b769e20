import type { ImportResult } from '@objectsmith/client';
import type { RowResult } from '@objectsmith/spec';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/field-value.js';
import { valueOf } from '../fields/model.js';
import { useModel } from '../records/object-layout.js';
import { usePlainWords } from '../server/plain-words.js';
import { asText } from '../text/json.js';
import { formatList } from '../text/lists.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { download } from '../ui/download.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { Table, type Column } from '../ui/table.js';
import { plural, t } from '../words/t.js';

const SHOWN_ERRORS = 100;

const LINE: Column<RowResult> = {
  title: t('Line'),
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
  const values = [...columns, ...(result.derived ?? [])].flatMap(
    ({ field: name }): Column<RowResult>[] => {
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
    },
  );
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
        <Notice title={t('Stored values that this replaces')}>
          {effects.map(({ field, overwritten, cleared }) => (
            <p key={field}>
              {byName.get(field)?.label ?? field}:{' '}
              {formatList([
                overwritten > 0 &&
                  plural(overwritten, '{count} value overwritten', '{count} values overwritten'),
                cleared > 0 && plural(cleared, '{count} value cleared', '{count} values cleared'),
              ])}
            </p>
          ))}
        </Notice>
      )}
      <RowErrors result={result} fileName={fileName} />
      <Section
        title={t('Preview')}
        description={plural(
          total,
          'Of {count} row: {created} to create, {updated} to update, {errors} bad.',
          'Of {count} rows: {created} to create, {updated} to update, {errors} bad.',
          { created, updated, errors },
        )}
      >
        <div className="records">
          <Table
            label={t('Preview')}
            rows={results.filter((row) => row.values)}
            keyOf={({ row }) => row}
            columns={[
              LINE,
              {
                title: t('Action'),
                cell: ({ action }) =>
                  action === 'updated' ? (
                    <Badge tone="accent">{t('Update')}</Badge>
                  ) : (
                    <Badge tone="good">{t('Create')}</Badge>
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
      title={plural(errors, '{count} bad row', '{count} bad rows')}
      description={
        errors > SHOWN_ERRORS && t('These are the first {limit}.', { limit: SHOWN_ERRORS })
      }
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
              ? t('Download the first {count}', { count: badRows.rows })
              : t('Download the bad rows')}
          </Button>
        )
      }
    >
      <Table
        label={t('Bad rows')}
        rows={results.filter(({ ok }) => !ok).slice(0, SHOWN_ERRORS)}
        keyOf={({ row }) => row}
        columns={[
          LINE,
          { title: t('Column'), cell: ({ column, field }) => column ?? field },
          {
            title: t('Error'),
            cell: ({ error = '' }) => <span className="error">{plain(error)}</span>,
          },
        ]}
      />
    </Section>
  );
}
