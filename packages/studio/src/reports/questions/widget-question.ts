import { fieldTraits, type DatasetSelection, type Json, type Widget } from '@objectsmith/spec';
import type { Field } from '../../fields/model.js';
import { asText } from '../../text/json.js';
import { keepsDigits } from '../../text/read-json.js';
import { boundField, rangeIn, type Control } from './controls.js';
import { testsOf } from './filter-tests.js';
import { crossed, kindOfType, selectionOf, type Question } from './question.js';

/** Finds a field of the widget's dataset by its name, its path or its dimension's name. */
type FindField = (name: string) => Field | undefined;

const GRANULARITIES = ['day', 'week', 'month', 'quarter', 'year'] as const;

export interface WidgetQuestion extends Question {
  /** The controls in which something is chosen, and which do not narrow this widget. */
  unheeded: Control[];
}

/** What a widget asks, under its dashboard's date range and filters. */
export function questionOf(
  widget: Widget,
  controls: readonly Control[],
  find: FindField,
): WidgetQuestion {
  const { type = 'metric', dimensions = [], values: measures = [], options = {} } = widget;
  const kind = kindOfType(type, dimensions.length);
  const grouped = kind === 'metric' ? [] : dimensions;
  const isFlat = kind === 'table' && type !== 'pivot';
  const shape = isFlat ? { rows: grouped, columns: [], hasSubtotals: false } : crossed(grouped);

  const chosen = controls.filter(({ value }) => value !== '');
  const heeded = chosen.flatMap((control) => {
    const name = boundField(control, widget) ?? '';
    const field = find(name);
    return field ? [{ control, name, field }] : [];
  });
  const timeDimensions = heeded
    .filter(({ control }) => control.isRange)
    .map(({ control, name }) => ({ dimension: name, dateRange: rangeIn(control.value) }));
  const tests = heeded
    .filter(({ control }) => !control.isRange)
    .map(({ control, name, field }) => ({ [name]: testOf(control, field) }));

  const direction = options.sortOrder === 'desc' ? 'desc' : 'asc';
  const selection: DatasetSelection = {
    ...selectionOf(shape, {
      measures,
      filters: [widget.filter, ...tests],
      order: [{ by: asText(options.sortBy), direction }],
    }),
    ...(timeDimensions.length > 0 && { timeDimensions }),
    dateGranularity: GRANULARITIES.find((each) => each === options.dateGranularity),
    // In a grid, the cells that a limit cuts off would pass for empty ones.
    limit:
      typeof options.limit === 'number' && options.limit > 0 && shape.columns.length === 0
        ? options.limit
        : undefined,
    compareTo: ['pie', 'donut', 'funnel'].includes(kind)
      ? undefined
      : comparisonOf(widget, timeDimensions, find),
  };
  const unheeded = chosen.filter((control) => !heeded.some((each) => each.control === control));
  return { dataset: widget.dataset, kind, shape, selection, unheeded };
}

function testOf({ value, filter }: Control, field: Field): Json {
  const { holds, isText } = fieldTraits(field);
  if (holds === 'boolean') return { $eq: value === 'true' };
  const isNumber = holds === 'number' && Number.isFinite(Number(value)) && keepsDigits(value);
  if (isNumber) return { $eq: Number(value) };
  return isText && !filter.options?.length ? { $contains: value } : { $eq: value };
}

/** All time has no period before it, so a comparison takes a range: the dashboard's, or one in the widget's own filter. */
function comparisonOf(
  { compareTo, filter }: Widget,
  ranges: readonly { dimension: string }[],
  find: FindField,
): DatasetSelection['compareTo'] {
  if (compareTo === undefined) return undefined;
  const asked = typeof compareTo === 'string' ? { kind: compareTo } : compareTo;
  const tests = testsOf(filter).filter((test) => test !== undefined);
  const has = (field: string, operators: string[]): boolean =>
    tests.some((test) => test.field === field && operators.includes(test.operator));
  const own = tests
    .map(({ field }) => field)
    .filter((name) => {
      const field = find(name);
      return field !== undefined && fieldTraits(field).calendar !== null;
    })
    .filter((name) => has(name, ['$between', '$gte', '$gt']))
    .filter((name) => has(name, ['$between', '$lte', '$lt']));
  const ranged = [...ranges.map(({ dimension }) => dimension), ...own];
  const wanted = find(asked.dimension ?? '')?.name;
  const dimension = ranged.find((name) => find(name)?.name === wanted) ?? ranged[0];
  return dimension === undefined ? undefined : { kind: asked.kind, dimension };
}
