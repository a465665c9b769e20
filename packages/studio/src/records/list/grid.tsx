import type { JsonObject } from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Inbox, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionButtons, actionColumn } from '../../actions/action-buttons.js';
import { forSelection, suitsSelection, useOffers } from '../../actions/use-offers.js';
import { idOf, titleOf } from '../../fields/model.js';
import { useWorkspace } from '../../session/workspace.js';
import { recordCount } from '../../text/counts.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/checkbox.js';
import { Empty } from '../../ui/empty.js';
import { Loaded } from '../../ui/loaded.js';
import { Pager, usePage } from '../../ui/pager.js';
import { useStillness } from '../../ui/stillness.js';
import { Table, type Column } from '../../ui/table.js';
import { toggled } from '../../ui/toggled.js';
import { plural, t } from '../../words/t.js';
import { DeleteButton } from '../delete-button.js';
import { useModel } from '../object-layout.js';
import { readRecords } from '../read-records.js';
import { recordColumns } from '../record-columns.js';
import { useAllowed } from '../use-allowed.js';
import { isComparable } from '../views.js';
import { BulkEditDialog } from './bulk-edit-dialog.js';
import { toFilter } from './conditions.js';
import { useList } from './use-list.js';

/** A page of records as a table. */
export function Grid(): ReactNode {
  const [workspace, model, page] = [useWorkspace(), useModel(), usePage()];
  const { view, scope, criteria, sortBy } = useList();
  const { conditions, ...rest } = criteria;
  const query = useQuery({
    queryKey: ['records', model.name, view.columns, criteria, scope, page],
    queryFn: () =>
      readRecords(model, view.columns, {
        ...rest,
        ...page,
        ...toFilter(conditions, scope),
      }),
    placeholderData: keepPreviousData,
    meta: { live: true },
  });
  const [ticked, setTicked] = useState<string[]>([]);
  const listed = query.data?.records.map(idOf) ?? [];
  // A deleted record that comes back is no longer ticked.
  if (ticked.some((id) => !listed.includes(id))) {
    setTicked(ticked.filter((id) => listed.includes(id)));
  }
  const [editing, setEditing] = useState<JsonObject[]>();
  const [editable, deletable] = [
    useAllowed(model, 'edit', listed),
    useAllowed(model, 'delete', listed),
  ];
  const offers = useOffers(model, query.data?.records);
  const hasActions = offers.some(suitsSelection);
  const ids = listed.filter((id) => hasActions || editable.includes(id) || deletable.includes(id));
  const chosen = ids.filter((id) => ticked.includes(id));
  const selection = query.data?.records.filter((record) => chosen.includes(idOf(record))) ?? [];
  const mayWrite =
    workspace.may('allowEdit', model.name) || workspace.may('allowDelete', model.name);
  // New records would push ticked ones off the page.
  useStillness(chosen.length > 0);

  const ticks: Column<JsonObject> = {
    title: t('Select'),
    kind: 'center',
    header: (
      <Checkbox
        quiet
        disabled={ids.length === 0}
        checked={ids.length > 0 && chosen.length === ids.length}
        onChange={(isAll) => setTicked(isAll ? ids : [])}
      >
        {t('Select all')}
      </Checkbox>
    ),
    cell: (record) => (
      <Checkbox
        quiet
        disabled={!ids.includes(idOf(record))}
        checked={chosen.includes(idOf(record))}
        onChange={(isIn) => setTicked(toggled(chosen, idOf(record), isIn))}
      >
        {t('Select {title}', { title: titleOf(model, record) })}
      </Checkbox>
    ),
  };
  const [sorted] = criteria.orderBy;
  const columns = recordColumns(model, view.columns).map(
    ({ field, ...column }): Column<JsonObject> => {
      if (!field || !isComparable(field)) return column;
      const order =
        sorted?.field === field.name
          ? sorted.order === 'desc'
            ? 'descending'
            : 'ascending'
          : undefined;
      const header = (
        <button type="button" className="sorter" onClick={() => sortBy(field.name)}>
          {field.label}
          {order && (order === 'descending' ? <ArrowDown /> : <ArrowUp />)}
        </button>
      );
      return { ...column, sorted: order, header };
    },
  );
  const isNarrowed =
    scope !== undefined ||
    conditions.length > 0 ||
    criteria.search !== undefined ||
    page.offset > 0;

  return (
    <Loaded query={query}>
      {({ records, total = 0 }) => (
        <div className="stack records" data-stale={query.isPlaceholderData}>
          <Table
            label={t('Records')}
            rows={records}
            keyOf={idOf}
            columns={[
              (mayWrite || hasActions) && ticks,
              ...columns,
              actionColumn(model, offers, 'list_item'),
            ]}
            empty={
              isNarrowed ? (
                <Empty icon={SearchX} title={t('No record matches')}>
                  {t('Try another search, filter or view.')}
                </Empty>
              ) : (
                <Empty icon={Inbox} title={t('No records yet')}>
                  {workspace.may('allowCreate', model.name) &&
                    t('Add the first one, or import a CSV file.')}
                </Empty>
              )
            }
          />
          <div className="toolbar list-footer">
            {chosen.length > 0 && (
              <strong>{t('{count} selected', { count: chosen.length })}</strong>
            )}
            {chosen.some((id) => editable.includes(id)) && (
              <Button
                aria-label={plural(chosen.length, 'Edit {count} record', 'Edit {count} records')}
                onClick={() => setEditing(selection)}
              >
                {t('Edit')}
              </Button>
            )}
            {chosen.some((id) => deletable.includes(id)) && (
              <DeleteButton records={selection} subject={recordCount(chosen.length)} />
            )}
            <ActionButtons offers={forSelection(offers, selection)} />
            <Pager total={total} />
          </div>
          {editing && <BulkEditDialog records={editing} onClose={() => setEditing(undefined)} />}
        </div>
      )}
    </Loaded>
  );
}
