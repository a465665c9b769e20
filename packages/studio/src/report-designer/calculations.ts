import { fieldTraits, isSortable, type Measure } from '@objectsmith/spec';
import type { Field, Model } from '../fields/model.js';
import { offeredFields } from '../fields/paths.js';
import type { Choice } from '../ui/select.js';
import { t } from '../words/t.js';

type Aggregate = NonNullable<Measure['aggregate']>;
type Operation = NonNullable<Measure['derived']>['op'];

/** One way to work a measure out. */
export interface Calculation extends Choice {
  settings: Pick<Measure, 'aggregate' | 'field' | 'derived'>;
}

interface OfField {
  aggregate: Aggregate;
  group: string;
  label: (name: string) => string;
  takes: (field: Field) => boolean;
}

const isNumber = (field: Field): boolean => fieldTraits(field).holds === 'number';
const isOrdered = (field: Field): boolean =>
  isNumber(field) || fieldTraits(field).calendar !== null;

const OF_FIELDS: OfField[] = [
  {
    aggregate: 'sum',
    group: t('Sum'),
    label: (name) => t('Sum of {name}', { name }),
    takes: isNumber,
  },
  {
    aggregate: 'avg',
    group: t('Average'),
    label: (name) => t('Average of {name}', { name }),
    takes: isNumber,
  },
  {
    aggregate: 'min',
    group: t('Minimum'),
    label: (name) => t('Minimum of {name}', { name }),
    takes: isOrdered,
  },
  {
    aggregate: 'max',
    group: t('Maximum'),
    label: (name) => t('Maximum of {name}', { name }),
    takes: isOrdered,
  },
  {
    aggregate: 'count_distinct',
    group: t('Different values'),
    label: (name) => t('Different values of {name}', { name }),
    takes: isSortable,
  },
];

const OPERATIONS: [Operation, string][] = [
  ['ratio', t('One divided by another')],
  ['difference', t('One minus another')],
  ['sum', t('One plus another')],
  ['product', t('One times another')],
];

/** The choice that a measure stands for. */
export function calculationOf({ aggregate, field, derived }: Calculation['settings']): string {
  return derived ? `derived ${derived.op}` : [aggregate, field].filter(Boolean).join(' ');
}

/** What can be measured of an object. `operands` are the measures that one may be derived from. */
export function calculationsOf(model: Model, operands: readonly string[]): Calculation[] {
  const fields = offeredFields(model).filter(({ isList, refusal }) => !isList && !refusal);
  const all: Omit<Calculation, 'value'>[] = [
    { label: t('Number of records'), settings: { aggregate: 'count' } },
    ...OF_FIELDS.flatMap(({ aggregate, group, label, takes }) =>
      fields.filter(takes).map((field) => ({
        group,
        label: label(field.label),
        settings: { aggregate, field: field.name },
      })),
    ),
    ...(operands.length < 2 ? [] : OPERATIONS).map(([op, label]) => ({
      group: t('From other measures'),
      label,
      settings: { derived: { op, of: operands.slice(0, 2) } },
    })),
  ];
  return all.map((each) => ({ ...each, value: calculationOf(each.settings) }));
}
