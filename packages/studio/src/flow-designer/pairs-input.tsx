import { fieldTraits, VIEW_OPERATORS, type JsonObject } from '@objectsmith/spec';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ExpressionInput } from '../expressions/expression-input.js';
import type { Field, Model } from '../fields/model.js';
import { asText } from '../text/json.js';
import { NOTATION } from '../text/numbers.js';
import { AddSelect } from '../ui/add-select.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { Select } from '../ui/select.js';
import { t, translate } from '../words/t.js';
import { fromPairs, readValue, toFilter, toPairs, type Pair } from './pairs.js';

const COMPARISONS = [
  'equals',
  'not_equals',
  'greater_than',
  'greater_than_or_equal',
  'less_than',
  'less_than_or_equal',
  'contains',
].flatMap((name) => VIEW_OPERATORS[name] ?? []);

interface Props {
  label: string;
  /** The object whose fields are the keys. Without one, keys are typed. */
  model: Model | undefined;
  isFilter: boolean;
  /** Every value is text, whatever it looks like. */
  isText: boolean;
  initial: JsonObject;
  onChange: (map: JsonObject) => void;
}

/** A step's values by name, or its filter. A value may hold expressions in braces. */
export function PairsInput({
  label,
  model,
  isFilter,
  isText,
  initial,
  onChange,
}: Props): ReactNode {
  // Rows are kept apart from the map, which has no place for one that is half typed.
  const [rows, setRows] = useState(() =>
    toPairs(initial, isFilter).map((pair) => ({
      ...pair,
      text:
        typeof pair.value === 'number' && model?.byName.has(pair.key)
          ? NOTATION.write(pair.value)
          : asText(pair.value),
    })),
  );
  function set(next: typeof rows): void {
    setRows(next);
    onChange(isFilter ? toFilter(next) : fromPairs(next));
  }
  const add = (key: string): void =>
    set([...rows, { key, operator: '$eq', value: model ? null : '', text: '' }]);
  const nameOf = ({ key }: Pair, at: number): string =>
    model?.byName.get(key)?.label ?? (key || t('row {number}', { number: at + 1 }));
  const offered = [...(model?.byName.values() ?? [])].filter((field) =>
    isFilter
      ? fieldTraits(field).isComparable
      : field.isEditable && !rows.some(({ key }) => key === field.name),
  );
  return (
    <Section
      title={label}
      description={rows.length > 0 && t('Type {brace} for a value from the run.', { brace: '{' })}
    >
      <OrderedList isUnordered label={label} members={rows} nameOf={nameOf} onChange={set}>
        {(row, change, at) => {
          const field = model?.byName.get(row.key);
          const read = (text: string): Pair['value'] => valueOf(text, field, isText);
          return (
            <div className="stack tight">
              <div className="row nowrap">
                {model ? (
                  <strong className="grow">{nameOf(row, at)}</strong>
                ) : (
                  <input
                    aria-label={t('Name {number} of {label}', { number: at + 1, label })}
                    className="mono"
                    placeholder={t('name')}
                    value={row.key}
                    onChange={({ target }) => change({ ...row, key: target.value })}
                  />
                )}
                {isFilter && field && (
                  <Select
                    aria-label={t('Condition on {field}', { field: field.label })}
                    choices={[
                      ...new Set([...COMPARISONS.map(({ sent }) => sent), row.operator]),
                    ].map((value) => ({
                      value,
                      label: translate(
                        COMPARISONS.find(({ sent }) => sent === value)?.label ?? value,
                      ),
                    }))}
                    value={row.operator}
                    onChange={(operator) => change({ ...row, operator })}
                  />
                )}
              </div>
              {!isFilter && row.key && rows.slice(at + 1).some(({ key }) => key === row.key) && (
                <Notice tone="warning">
                  {t('A later row has this name, so this one is left out.')}
                </Notice>
              )}
              <ExpressionInput
                isTemplate
                aria-label={`${label}: ${nameOf(row, at)}`}
                placeholder={field?.options?.map(({ value }) => value).join(', ')}
                value={row.text}
                onChange={(text) => change({ ...row, text, value: read(text) })}
              />
            </div>
          );
        }}
      </OrderedList>
      {model ? (
        <AddSelect
          label={isFilter ? t('Add a condition') : t('Set a field')}
          choices={offered.map(({ name, label: words }) => ({ value: name, label: words }))}
          onAdd={add}
        />
      ) : (
        <div>
          <Button icon={Plus} aria-label={t('Add to {label}', { label })} onClick={() => add('')}>
            {t('Add')}
          </Button>
        </div>
      )}
    </Section>
  );
}

/** An option may be typed by its label, a number in the reader's notation, and a checkbox as Yes or No. */
function valueOf(text: string, field: Field | undefined, isText: boolean): Pair['value'] {
  if (!field) return isText ? text : readValue(text);
  if (text === '') return null;
  if (fieldTraits(field).holds === 'number') {
    const plain = NOTATION.read(text);
    if (plain !== undefined) {
      return /^-?\d{1,9}\.\d{1,6}$/.test(plain) ? Number(plain) : readValue(plain);
    }
  }
  if (fieldTraits(field).holds === 'boolean') {
    const word = text.toLowerCase();
    if (['yes', 'true', t('Yes').toLowerCase()].includes(word)) return true;
    if (['no', 'false', t('No').toLowerCase()].includes(word)) return false;
  }
  const option =
    field.options?.find(({ value }) => value === text) ??
    field.options?.find(({ label }) => label === text);
  return option?.value ?? (fieldTraits(field).isText && !field.isList ? text : readValue(text));
}
