import type { DatasetDefinition, ReportBlock, ReportDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { ReportView } from '../reports/report-view.js';
import { labelOf, nameFor } from '../text/words.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { BlockSettings, startOn } from './block-settings.js';
import { byName, listed } from './choices.js';
import { FiguresDesigner } from './figures-designer.js';
import { FoldingList } from './folding-list.js';
import { useSettled } from './use-settled.js';

const TABLES = { tabular: t('Table'), summary: t('Table with subtotals'), matrix: t('Matrix') };
const TYPES = listed({ ...TABLES, joined: t('Several tables') });

type Props = DesignerProps<ReportDefinition>;

export function ReportDesigner(props: Props): ReactNode {
  const report = useSettled(props.body);
  return (
    <FiguresDesigner {...props} preview={<ReportView report={report} />}>
      {(datasets) => <Settings {...props} datasets={datasets} />}
    </FiguresDesigner>
  );
}

function Settings({
  body,
  datasets,
  onChange,
}: Props & { datasets: DatasetDefinition[] }): ReactNode {
  const { type = 'tabular', blocks = [] } = body;
  const set = (changes: Partial<ReportDefinition>): void => onChange({ ...body, ...changes });
  function blockOn(name: string): ReportBlock {
    const dataset = datasets.find((each) => each.name === name);
    const taken = blocks.flatMap((block) => block.name ?? []);
    return { name: nameFor(name, 'table', taken), label: dataset?.label, ...startOn(dataset) };
  }
  return (
    <>
      <SelectField
        label={t('Type')}
        choices={TYPES}
        value={type}
        onChange={(next) => onChange(retyped(body, next))}
      />
      {type === 'joined' ? (
        <FoldingList
          title={t('Tables')}
          members={blocks}
          keyOf={({ name }, at) => name ?? String(at)}
          nameOf={({ label, name = body.name }) => labelOf({ label, name })}
          adding={{ label: t('Add a table of'), choices: byName(datasets), make: blockOn }}
          onChange={(next) => set({ blocks: next })}
        >
          {(block, change) => (
            <>
              <TextField
                label={t('Label of the table')}
                value={block.label ?? ''}
                onChange={(label) => change({ ...block, label: label || undefined })}
              />
              <SelectField
                label={t('Type of the table')}
                choices={listed(TABLES)}
                value={block.type ?? 'tabular'}
                onChange={(next) => change({ ...block, type: next })}
              />
              <BlockSettings
                {...{ block, datasets }}
                isMatrix={block.type === 'matrix'}
                inherited={body.dataset}
                set={(changes) => change({ ...block, ...changes })}
              />
            </>
          )}
        </FoldingList>
      ) : (
        <BlockSettings block={body} isMatrix={type === 'matrix'} datasets={datasets} set={set} />
      )}
    </>
  );
}

/** A report's one table becomes the first of several, and the first of several its one. */
function retyped(report: ReportDefinition, type: ReportDefinition['type']): ReportDefinition {
  const { dataset, rows, columns, values, runtimeFilter, order, chart, blocks, ...rest } = report;
  if (type === 'joined' && report.type !== 'joined' && dataset !== undefined) {
    const table = { dataset, rows, columns, values, runtimeFilter, order, chart };
    const first = { name: 'table_1', label: report.label, type: report.type, ...table };
    return { ...rest, type, blocks: [first, ...(blocks ?? [])] };
  }
  const [first, ...others] = blocks ?? [];
  if (report.type !== 'joined' || !first) return { ...report, type };
  const { name, label, description, ...table } = first;
  const filters = [runtimeFilter, table.runtimeFilter].filter((filter) => filter !== undefined);
  return {
    ...rest,
    dataset,
    ...table,
    type,
    runtimeFilter: filters.length > 1 ? { $and: filters } : filters[0],
    // They are not shown, and are back if the type is.
    blocks: others.length > 0 ? others : undefined,
  };
}
