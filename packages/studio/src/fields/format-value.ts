import type { Json } from '@objectsmith/spec';
import { asText } from '../text/json.js';
import { formatDay, formatMoment } from '../text/moments.js';
import type { Field } from './model.js';

/** One of a field's values as plain text, in the reader's language and zone. */
export function formatValue(field: Field, value: Json): string {
  if (field.kind === 'json') return asText(value);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return formatNumber(field, value);
  const text = asText(value);
  if (field.kind === 'option') {
    return field.options?.find((option) => option.value === text)?.label ?? text;
  }
  if (Number.isNaN(Date.parse(text))) return text;
  if (field.kind === 'date') return formatDay(text);
  return field.kind === 'datetime' ? formatMoment(text) : text;
}

function formatNumber({ type, scale, currency }: Field, value: number): string {
  const digits = scale ?? (type === 'currency' ? 2 : undefined);
  const code = asText(currency);
  const text = value.toLocaleString(undefined, {
    ...(/^[A-Z]{3}$/.test(code) && { style: 'currency', currency: code }),
    minimumFractionDigits: digits ?? 0,
    maximumFractionDigits: digits ?? 15,
  });
  return type === 'percent' ? `${text}%` : text;
}
