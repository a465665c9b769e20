import { LIMITS, templateParts } from '@objectsmith/spec';
import type { NodeRunner } from '../run/frame.js';
import { asText, type Values } from '../run/values.js';

/** Calls another system, and gives `{status, body}`. */
export const http: NodeRunner<'http'> = (config, frame) => {
  const { values } = frame;
  const body = config.body === undefined ? undefined : values.render(config.body);
  const headers = Object.entries(config.headers ?? {}).map(([name, value]): [string, string] => [
    name.toLowerCase(),
    asText(values.render(value)),
  ]);
  const type = typeof body === 'string' ? 'text/plain; charset=utf-8' : 'application/json';
  return frame.call({
    url: renderUrl(config.url, values),
    method: config.method?.toUpperCase() ?? (body === undefined ? 'GET' : 'POST'),
    headers: {
      ...(body !== undefined && { 'content-type': type }),
      ...Object.fromEntries(headers),
    },
    body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
    timeoutMs: config.timeoutMs ?? LIMITS.httpMs,
  });
};

/** A value stays one piece of the path or query. Only a template that begins the URL may bring more. */
function renderUrl(template: string, values: Values): string {
  return templateParts(template)
    .map((part, at) => {
      if (typeof part === 'string') return part;
      const text = asText(values.render(`{${part.source}}`));
      if (at === 0) return text;
      // A URL parser reads even escaped dots as a step upward.
      return /^\.\.?$/.test(text)
        ? text.replaceAll('.', '%252E')
        : encodeURIComponent(Buffer.from(text).toString());
    })
    .join('');
}
