import { ObjectsmithError } from '@objectsmith/core';
import {
  asText,
  LIMITS,
  own,
  type Json,
  type JsonObject,
  type SoundTemplate,
} from '@objectsmith/spec';
import { absoluteLink } from '../links.js';
import { escapeHtml, oneLine, type Message } from '../message.js';
import { PLACEHOLDER } from './placeholders.js';

/** A template with its values in it. What a value holds is never read as a placeholder. */
export async function fillTemplate(
  { name, subject, bodyHtml, bodyText, variables = [] }: SoundTemplate,
  data: JsonObject,
  baseUrl: string,
): Promise<Message> {
  const refusal = (fault: string): ObjectsmithError =>
    new ObjectsmithError('INVALID_REQUEST', `The email template "${name}" ${fault}.`);
  const links = new Map<string, string>();
  for (const variable of variables) {
    const value = valueAt(data, variable.name);
    if (value === null && variable.required) throw refusal(`needs a value for "${variable.name}"`);
    if (value === null || variable.type !== 'url') continue;
    const link = absoluteLink(asText(value), baseUrl);
    if (link === undefined) throw refusal(`needs a path or an http(s) URL in "${variable.name}"`);
    links.set(variable.name, link);
  }

  function fill(text: string, escape = (value: string): string => value): string {
    let length = text.length;
    return text.replace(PLACEHOLDER, (_whole, raw: string | undefined, plain: string) => {
      const value = links.get(raw ?? plain) ?? asText(valueAt(data, raw ?? plain));
      if ((length += value.length) > LIMITS.mailLength) {
        throw refusal(`comes to more than ${LIMITS.mailLength} characters`);
      }
      return raw === undefined ? escape(value) : value;
    });
  }
  const html = bodyHtml ? fill(bodyHtml, escapeHtml) : undefined;
  const text = bodyText ? fill(bodyText) : await textOf(html ?? '');
  return { subject: oneLine(fill(subject)), text, html };
}

function valueAt(data: JsonObject, path: string): Json {
  const step = (value: Json, key: string): Json =>
    typeof value === 'object' && value !== null ? (own(value as JsonObject, key) ?? null) : null;
  return own(data, path) ?? path.split('.').reduce(step, data);
}

async function textOf(html: string): Promise<string> {
  const { convert } = await import('html-to-text');
  return convert(html, {
    wordwrap: false,
    limits: { maxDepth: 100 },
    selectors: [
      { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: false } },
      { selector: 'img', format: 'skip' },
      { selector: 'td', format: 'block' },
      ...[1, 2, 3, 4, 5, 6].map((level) => ({
        selector: `h${level}`,
        options: { uppercase: false },
      })),
    ],
  });
}
