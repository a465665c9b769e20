import {
  fieldTraits,
  type DatasetAnswer,
  type DatasetDefinition,
  type DatasetField,
} from '@objectsmith/spec';
import type { Model } from '../fields/model.js';
import { fieldAt } from '../fields/paths.js';
import { humanize } from '../text/words.js';
import { t } from '../words/t.js';
import type { Described, DescribedAnswer } from './figures/cube.js';

const EARLIER = {
  previousPeriod: (name: string) => t('{name}, the period before', { name }),
  previousYear: (name: string) => t('{name}, a year earlier', { name }),
};

/** An answer with what its dataset and its object say of its columns, and a label for each that has only its name. */
export function describeAnswer(
  answer: DatasetAnswer,
  { measures = [] }: DatasetDefinition,
  model: Model | undefined,
  comparison: keyof typeof EARLIER = 'previousPeriod',
): DescribedAnswer {
  function describe(column: DatasetField): Described {
    const field = model && column.field !== undefined ? fieldAt(model, column.field) : undefined;
    const name = column.name.replace(/__compare$/, '');
    const isUnlabelled = column.label === name;
    if (column.role === 'dimension') {
      return isUnlabelled ? { ...column, label: field?.label ?? humanize(name) } : column;
    }
    const { aggregate, derived } = measures.find((each) => each.name === name) ?? {};
    const isCount = aggregate === 'count' || aggregate === 'count_distinct';
    const called = isUnlabelled ? humanize(name) : column.label;
    return {
      ...column,
      label: column.role === 'compare' ? EARLIER[comparison](called) : called,
      isPercentage: field !== undefined && !isCount && fieldTraits(field).isPercentage,
      isAdditive: !derived && (aggregate === 'count' || aggregate === 'sum'),
    };
  }
  return { ...answer, fields: answer.fields.map(describe) };
}
