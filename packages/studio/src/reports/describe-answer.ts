import {
  fieldTraits,
  type DatasetAnswer,
  type DatasetDefinition,
  type DatasetField,
} from '@objectsmith/spec';
import type { Model } from '../fields/model.js';
import { fieldAt } from '../fields/paths.js';
import { labelOf } from '../text/words.js';
import { t } from '../words/t.js';
import type { Described, DescribedAnswer } from './figures/cube.js';

const EARLIER = {
  previousPeriod: (name: string) => t('{name}, the period before', { name }),
  previousYear: (name: string) => t('{name}, a year earlier', { name }),
};

/** An answer with what its dataset and its object say of its columns, whose labels are in the reader's language. */
export function describeAnswer(
  answer: DatasetAnswer,
  { dimensions = [], measures = [] }: DatasetDefinition,
  model: Model | undefined,
  comparison: keyof typeof EARLIER = 'previousPeriod',
): DescribedAnswer {
  function describe(column: DatasetField): Described {
    const field = model && column.field !== undefined ? fieldAt(model, column.field) : undefined;
    const name = column.name.replace(/__compare$/, '');
    if (column.role === 'dimension') {
      const own = dimensions.find((each) => each.name === name)?.label;
      const labels = new Map(field?.options?.map(({ value, label }) => [value, label]));
      return {
        ...column,
        label: own ?? field?.label ?? column.label,
        options: column.options?.map((each) => ({
          ...each,
          label: labels.get(each.value) ?? each.label,
        })),
      };
    }
    const { label, aggregate, derived } = measures.find((each) => each.name === name) ?? {};
    const isCount = aggregate === 'count' || aggregate === 'count_distinct';
    const called = labelOf({ label, name });
    return {
      ...column,
      label: column.role === 'compare' ? EARLIER[comparison](called) : called,
      // A count of a field leaves out the records that have no value in it.
      filter:
        isCount && column.field !== undefined
          ? { $and: [column.filter ?? {}, { [column.field]: { $null: false } }] }
          : column.filter,
      isPercentage: field !== undefined && !isCount && fieldTraits(field).isPercentage,
      isAdditive: !derived && (aggregate === 'count' || aggregate === 'sum'),
    };
  }
  return { ...answer, fields: answer.fields.map(describe) };
}
