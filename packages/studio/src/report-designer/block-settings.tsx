import type { DatasetDefinition, ReportBlock } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { AddSelect } from '../ui/add-select.js';
import { OrderedList } from '../ui/ordered-list.js';
import { SelectField } from '../ui/select-field.js';
import { Select } from '../ui/select.js';
import { t } from '../words/t.js';
import { byName, CHARTS, DIRECTIONS } from './choices.js';
import { FilterEditor } from './filter-editor.js';
import { MemberList } from './member-list.js';
import { Setting } from './setting.js';

type Block = Omit<ReportBlock, 'type'>;

interface Props {
  block: Block;
  isMatrix: boolean;
  datasets: readonly DatasetDefinition[];
  /** The dataset of a block that names none. */
  inherited?: string;
  set: (changes: Block) => void;
}

/** What a block holds when it starts on a dataset. Nothing that it named in another one is left. */
export function startOn(dataset: DatasetDefinition | undefined): Block {
  return {
    dataset: dataset?.name,
    rows: [],
    values: dataset?.measures?.slice(0, 1).map(({ name }) => name),
    ...{ columns: undefined, order: undefined, chart: undefined, runtimeFilter: undefined },
  };
}

/** One table of a report: its dataset, groups, measures, filter, order and chart. */
export function BlockSettings({ block, isMatrix, datasets, inherited, set }: Props): ReactNode {
  const {
    dataset: name = inherited,
    rows = [],
    columns = [],
    values = [],
    order = [],
    chart,
  } = block;
  const dataset = datasets.find((each) => each.name === name);
  const model = useWorkspace().readable(dataset?.object ?? '');
  const [dimensions, measures] = [byName(dataset?.dimensions), byName(dataset?.measures)];
  const used = [...dimensions, ...measures].filter(({ value }) =>
    [...rows, ...columns, ...values].includes(value),
  );
  const nameOf = ({ by }: { by: string }): string =>
    used.find(({ value }) => value === by)?.label ?? by;
  /** What is no longer shown cannot be sorted by. */
  function show(changes: Block): void {
    const shown = Object.values({ rows, columns, values, ...changes }).flat();
    set({ ...changes, order: block.order?.filter(({ by }) => shown.includes(by)) });
  }
  return (
    <>
      <SelectField
        label={t('Dataset')}
        none={name === undefined ? '' : undefined}
        hint={datasets.length === 0 ? t('Add a dataset to this package first.') : undefined}
        choices={byName(datasets)}
        value={name ?? ''}
        onChange={(next) => set(startOn(datasets.find((each) => each.name === next)))}
      />
      {dataset && (
        <>
          <MemberList
            title={t('Rows')}
            addLabel={t('Group rows by')}
            choices={dimensions}
            taken={columns}
            value={rows}
            onChange={(next) => show({ rows: next })}
          />
          {(isMatrix || columns.length > 0) && (
            <MemberList
              title={t('Columns')}
              addLabel={t('Group columns by')}
              choices={dimensions}
              taken={rows}
              value={columns}
              onChange={(next) => show({ columns: next })}
            />
          )}
          <MemberList
            title={t('Measures')}
            addLabel={t('Add a measure')}
            choices={measures}
            value={values}
            onChange={(next) => show({ values: next })}
          />
          {model && (
            <FilterEditor
              key={name}
              subject={t('the table')}
              model={model}
              filter={block.runtimeFilter}
              onChange={(runtimeFilter) => set({ runtimeFilter })}
            />
          )}
          <Setting title={t('Order')}>
            <OrderedList
              label={t('Order')}
              members={order}
              nameOf={nameOf}
              onChange={(next) => set({ order: next })}
            >
              {(key, change) => (
                <>
                  <span className="grow">{nameOf(key)}</span>
                  <Select
                    aria-label={t('Direction of {label}', { label: nameOf(key) })}
                    choices={DIRECTIONS}
                    value={key.direction ?? 'asc'}
                    onChange={(direction) => change({ ...key, direction })}
                  />
                </>
              )}
            </OrderedList>
            <AddSelect
              label={t('Sort by')}
              choices={used.filter(({ value }) => !order.some(({ by }) => by === value))}
              onAdd={(by) => set({ order: [...order, { by }] })}
            />
          </Setting>
          <SelectField
            label={t('Chart')}
            none={t('No chart')}
            choices={CHARTS}
            value={chart?.type ?? ''}
            onChange={(type) => set({ chart: type ? { ...chart, type } : undefined })}
          />
          {chart && (
            <div className="fields tight">
              <SelectField
                label={t('It shows')}
                none={t('The first measure')}
                choices={measures}
                value={chart.yAxis ?? ''}
                onChange={(yAxis) => set({ chart: { ...chart, yAxis: yAxis || undefined } })}
              />
              <SelectField
                label={t('For each')}
                none={t('The first dimension')}
                choices={dimensions}
                value={chart.xAxis ?? ''}
                onChange={(xAxis) => set({ chart: { ...chart, xAxis: xAxis || undefined } })}
              />
            </div>
          )}
        </>
      )}
    </>
  );
}
