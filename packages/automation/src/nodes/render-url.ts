import { asText, templateParts } from '@objectsmith/spec';
import type { Values } from '../run/values.js';

export const escapeForUrl = (text: string): string =>
  encodeURIComponent(Buffer.from(text).toString());

/** A value stays one piece of the path or query. Only a template that begins the URL may bring more. */
export function renderUrl(template: string, values: Values): string {
  return templateParts(template)
    .map((part, at) => {
      if (typeof part === 'string') return part;
      const text = asText(values.render(`{${part.source}}`));
      if (at === 0) return text;
      // A URL parser reads even escaped dots as a step upward.
      return /^\.\.?$/.test(text) ? text.replaceAll('.', '%252E') : escapeForUrl(text);
    })
    .join('');
}
