import { ObjectsmithError } from '@objectsmith/core';
import { asText, GranularitySchema, isJsonObject, type Json } from '@objectsmith/spec';

const DIRECTION = /^(?:(asc(?:ending)?|1)|desc(?:ending)?|-1)$/i;

/** A group such as `due:month` sorts by its field. */
const PERIOD = new RegExp(`:(?:${GranularitySchema.options.join('|')})\\b`, 'g');

/** A sort in one of the forms that models know, as in `-due,subject`. */
export function readSort(given: unknown): string {
  const keys: string[] = [];
  let isOpen = false;
  for (const word of wordsOf(given as Json)) {
    const [direction, ascends] = DIRECTION.exec(word) ?? [];
    if (direction && isOpen) keys.push(`${ascends ? '' : '-'}${keys.pop()}`);
    else if (/^[+-]?[a-z][\w.]*$/i.test(word)) keys.push(word.replace('+', ''));
    else throw invalid(word);
    isOpen = !(direction && isOpen) && !word.startsWith('-');
  }
  return keys.join();
}

/** The fields of a sort as `readSort` gives it, each with its order. */
export function orderOf(sort = ''): { field: string; order: 'asc' | 'desc' }[] {
  return (sort.match(/[^,]+/g) ?? []).map((key) => ({
    field: key.replace(/^-/, ''),
    order: key.startsWith('-') ? 'desc' : 'asc',
  }));
}

/** Each field, followed by its direction if it has one. */
function wordsOf(given: Json): string[] {
  if (Array.isArray(given)) return given.flatMap(wordsOf);
  if (!isJsonObject(given)) {
    return (
      asText(given)
        .replace(PERIOD, '')
        .match(/[^\s,:]+/g) ?? []
    );
  }
  const { field, dir, direction = dir, order = direction, ...others } = given;
  const isOne = typeof field === 'string' && Object.keys(others).length === 0;
  const pairs = isOne ? [[field, order ?? 'asc'] as const] : Object.entries(given);
  return pairs.flatMap(([name, way]) => {
    if (DIRECTION.test(asText(way))) return [name.replace(PERIOD, ''), asText(way)];
    throw invalid(JSON.stringify(given));
  });
}

function invalid(text: string): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_SORT',
    `${text} is not a sort. Write the fields with commas between them, and "-" before one that descends: "-due,subject".`,
  );
}
