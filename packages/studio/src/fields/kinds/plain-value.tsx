import { fieldTraits, type Json } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { asText, pretty } from '../../text/json.js';
import { inCurrency } from '../../text/money.js';
import { LOCALE } from '../../words/language.js';
import { t } from '../../words/t.js';
import type { Field } from '../model.js';
import type { ShownProps } from './kind-view.js';

/** A value as text, going by what it is. */
export function formatPlain(field: Field, value: Json): string {
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  return typeof value === 'number' ? formatFigure(field, value) : asText(value);
}

function formatFigure(field: Field, value: number): string {
  const digits = field.scale ?? fieldTraits(field).scale;
  const code = asText(field.currency);
  return value.toLocaleString(LOCALE, {
    ...(/^[A-Z]{3}$/.test(code) && inCurrency(code)),
    ...(field.type === 'percent' && { style: 'unit', unit: 'percent' }),
    minimumFractionDigits: digits ?? 0,
    maximumFractionDigits: digits ?? 15,
  });
}

/** A value that is shown as its text. */
export function PlainValue({ value, text, brief }: ShownProps): ReactNode {
  if (brief) return text.slice(0, 200);
  if (typeof value === 'object') return <pre className="block">{pretty(value)}</pre>;
  return <span className="text">{text}</span>;
}
