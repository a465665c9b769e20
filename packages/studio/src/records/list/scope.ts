import type { Json } from '@objectsmith/spec';
import { addressOf } from '../../addresses.js';
import { asText, isObject } from '../../text/json.js';
import { readJson } from '../../text/read-json.js';

/** The records behind a figure. A list that has one shows just those, whatever its view. */
export interface Scope {
  object: string;
  where: Json;
  /** The zone in which the figure's days were cut. */
  timeZone: string;
  label: string;
}

/** `title` is that of the widget or the report. */
export function addressOfScope({ object, label, ...filter }: Scope, title: string): string {
  const scope = JSON.stringify({ ...filter, label: label ? `${title}: ${label}` : title });
  return `${addressOf.records(object)}?${new URLSearchParams({ scope })}`;
}

/** The scope in an address. One that was cut short has no records: leaving it out would show others in their place. */
export function parseScope(object: string, text: string | null): Scope | undefined {
  if (text === null) return undefined;
  const read = jsonIn(text);
  const { where = { id: null }, timeZone = 'UTC', label } = isObject(read) ? read : {};
  return { object, where, timeZone: asText(timeZone), label: asText(label) };
}

function jsonIn(text: string): unknown {
  try {
    return readJson(text, 'metadata');
  } catch {
    return undefined;
  }
}
