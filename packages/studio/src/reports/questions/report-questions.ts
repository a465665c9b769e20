import type { ReportBlock, ReportDefinition } from '@objectsmith/spec';
import { crossed, kindOfType, selectionOf, type Question, type Shape } from './question.js';

/** One table of a report, with its chart. */
export interface ReportPart {
  block: ReportBlock;
  table: Question;
  chart: Question | undefined;
}

/** A joined report has a part for each block, which its own filter narrows too. Any other has one. */
export function partsOf(report: ReportDefinition): ReportPart[] {
  if (report.type !== 'joined') {
    return [partOf({ ...report, type: report.type }, { name: report.name })];
  }
  return (report.blocks ?? []).map((block) => partOf(block, report));
}

function partOf(block: ReportBlock, around: ReportDefinition): ReportPart {
  const { type, rows = [], columns = [], values = [], order = [], chart } = block;
  const dataset = block.dataset ?? around.dataset;
  const filters = [around.runtimeFilter, block.runtimeFilter];
  const dimensions = [...new Set([...rows, ...columns])];
  const down = type === 'matrix' && rows.length > 0 ? [...new Set(rows)] : dimensions;
  const shape: Shape = {
    rows: down,
    columns: dimensions.slice(down.length),
    hasSubtotals: type === 'summary',
  };
  const selection = selectionOf(shape, { measures: values, filters, order });
  const table: Question = { dataset, kind: 'table', shape, selection };
  if (!chart) return { block, table, chart: undefined };

  const axis = [chart.xAxis ?? dimensions[0] ?? []].flat();
  const isWhole = ['pie', 'donut', 'funnel'].includes(chart.type);
  const series = isWhole ? [] : shape.columns.filter((name) => !axis.includes(name)).slice(0, 1);
  const drawn = crossed([...axis, ...series]);
  const measures = chart.yAxis === undefined ? values.slice(0, 1) : [chart.yAxis];
  const kind = kindOfType(chart.type, axis.length);
  return {
    block,
    table,
    chart: {
      dataset,
      // The table stands below it already.
      kind: kind === 'table' ? 'column' : kind,
      shape: drawn,
      selection: selectionOf(drawn, { measures, filters, order }),
    },
  };
}
