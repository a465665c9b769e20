import { resolveObject } from '@objectsmith/registry';
import { objectModel } from '../src/model/object-model.js';
import { Fault } from '../src/values/value-kind.js';

const FIELDS = {
  title: { type: 'text' },
  note: { type: 'text' },
  size: { type: 'number' },
  done: { type: 'boolean' },
  due: { type: 'date' },
  seen: { type: 'datetime' },
  stage: { type: 'select', options: [{ value: 'new' }, { value: 'null' }] },
  labels: { type: 'tags' },
  agent: { type: 'user' },
  extra: { type: 'json' },
  twice: { type: 'formula', expression: 'size * 2' },
};

/** An object with a field of most kinds, each in a column of its own name. */
export const TASK = objectModel(resolveObject({ name: 'task', fields: FIELDS }, null), {
  tableOf: () => ({ id: 'task', table: 'task' }),
  columnsOf: () => Object.keys(FIELDS).map((field) => ({ field, fieldId: field, column: field })),
});

/** A value, or a fault as its code after a `!`. */
export function outcome(result) {
  return result instanceof Fault ? `!${result.code}` : result;
}

/** A predicate, spelt much as SQL would. */
export function spell(predicate) {
  if (typeof predicate === 'boolean') return String(predicate);
  const { kind, of, subject, comparison, other, descending, value, values, match, text } =
    predicate;
  if (kind === 'and' || kind === 'or') return `(${of.map(spell).join(` ${kind} `)})`;
  if (kind === 'not') return `not ${spell(of)}`;
  if (kind === 'null') return `${subject.name} is null`;
  if (kind === 'text') return `${subject.name} ${match} ${literal(text)}`;
  if (kind === 'follows') return `${subject.name} ${descending ? '<' : '>'} ${literal(value)}`;
  if (kind === 'compare') {
    return `${subject.name} ${comparison} ${other.name ?? literal(other.value)}`;
  }
  return `${subject.name} ${kind} [${values.map(literal).join(', ')}]`;
}

function literal(value) {
  return typeof value === 'string' ? `'${value}'` : String(value);
}
