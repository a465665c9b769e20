import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { idOf, valueOf, type Field } from '../fields/model.js';
import { fieldAt } from '../fields/paths.js';
import { isComplete, toFilter } from '../records/list/conditions.js';
import { OrderNotice } from '../records/list/order-notice.js';
import { readRecords } from '../records/read-records.js';
import { recordColumns, RecordLink } from '../records/record-columns.js';
import { resolveList, usableOrder } from '../records/views.js';
import { useWorkspace } from '../session/workspace.js';
import { Failure } from '../ui/failure.js';
import { Table } from '../ui/table.js';
import { useDebounced } from '../ui/use-debounced.js';
import { plural, t } from '../words/t.js';
import type { PreviewProps } from './settings-props.js';

const SHOWN = 12;

/** A list view with the first records that it finds. A field that is still a draft has no values. */
export function ListPreview({ model, view }: PreviewProps): ReactNode {
  const workspace = useWorkspace();
  const { columns, conditions, order, laneField } = resolveList(model, view);
  const live = workspace.readable(model.name);
  const liveField = (name: string): Field | undefined => live && fieldAt(live, name);
  const isLive = ({ field }: { field: string }): boolean => liveField(field) !== undefined;
  const shown = [...columns, ...(laneField ? [laneField] : [])].flatMap(
    ({ name }) => liveField(name) ?? [],
  );
  const applied = conditions.filter((condition) => isLive(condition) && isComplete(condition));
  const settled = useDebounced(JSON.stringify(applied));
  const orderBy = live ? usableOrder(live, order) : [];
  const { data, error } = useQuery({
    queryKey: ['view-preview', model.name, shown, settled, orderBy],
    queryFn: () =>
      live
        ? readRecords(live, shown, {
            ...toFilter(JSON.parse(settled) as typeof applied),
            orderBy,
            limit: SHOWN,
          })
        : null,
    placeholderData: keepPreviousData,
  });
  const records = data?.records ?? [];
  return (
    <div className="stack records">
      <Failure error={error} />
      <OrderNotice model={model} order={order} />
      {laneField ? (
        <div className="board" role="group" aria-label={t('Lanes')} tabIndex={0}>
          {laneField.options?.map(({ value, label = value }) => (
            <div key={value} className="lane">
              <h3>{label}</h3>
              {records
                .filter((record) => valueOf(record, laneField) === value)
                .map((record) => (
                  <div key={idOf(record)} className="card board-card">
                    <RecordLink model={model} record={record} />
                  </div>
                ))}
            </div>
          ))}
        </div>
      ) : (
        <Table
          label={t('Preview')}
          rows={records}
          keyOf={idOf}
          columns={recordColumns(model, columns)}
        />
      )}
      <p className="muted">
        {!live && t('Records show here once the object is published.')}
        {data && plural(data.total ?? 0, 'It finds {count} record.', 'It finds {count} records.')}
        {live &&
          applied.length < conditions.length &&
          ` ${t('A condition without a value, or on a draft field, is left out here.')}`}
      </p>
    </div>
  );
}
