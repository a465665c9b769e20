import { asText, LIMITS, type Json, type NodeConfigs } from '@objectsmith/spec';
import type { Values } from '../run/values.js';
import { none, type NodeKind, type Note } from './node-kind.js';
import { escapeForUrl, renderUrl } from './render-url.js';

/** Calls another system, and gives `{status, body}`. */
export const http: NodeKind<NodeConfigs['http']> = {
  templates: ['url', 'headers', 'body'],
  references: none,
  sets: ({ outputVariable }) => [{ name: outputVariable }],
  regions: none,
  calls: none,
  cautions: cautionsOf,
  records: none,
  run: (config, frame) => {
    const { values } = frame;
    const headers = Object.entries(config.headers ?? {}).map(([name, value]): [string, string] => [
      name.toLowerCase(),
      asText(values.render(value)),
    ]);
    const declared = headers.find(([name]) => name === 'content-type')?.[1] ?? '';
    const body = config.body === undefined ? undefined : renderBody(config.body, declared, values);
    const type = typeof body === 'string' ? 'text/plain; charset=utf-8' : 'application/json';
    return frame.call({
      url: renderUrl(config.url, values),
      method: config.method?.toUpperCase() ?? (body === undefined ? 'GET' : 'POST'),
      headers: {
        ...(body !== undefined && { 'content-type': type }),
        ...Object.fromEntries(headers),
      },
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      readsAnswer: config.outputVariable !== undefined,
      followsRedirects: true,
      timeoutMs: Math.min(config.timeoutMs ?? Infinity, LIMITS.httpMs),
    });
  },
};

/** In a body that is written out as JSON or as a form, a value stays one value. */
function renderBody(template: Json, type: string, values: Values): Json {
  if (/\bjson\b/i.test(type) && typeof template === 'string') {
    return values.render(template, (value) =>
      typeof value === 'string' ? JSON.stringify(value).slice(1, -1) : asText(value),
    );
  }
  if (!/x-www-form-urlencoded/i.test(type)) return values.render(template);
  if (typeof template === 'string') {
    return values.render(template, (value) => escapeForUrl(asText(value)));
  }
  return Object.entries(values.render(template) ?? {})
    .map(([name, value]: [string, Json]) => `${escapeForUrl(name)}=${escapeForUrl(asText(value))}`)
    .join('&');
}

function* cautionsOf({ timeoutMs = 0 }: NodeConfigs['http']): Generator<Note> {
  if (timeoutMs > LIMITS.httpMs) {
    yield [['timeoutMs'], 'capped', `A call is given up after ${LIMITS.httpMs} ms at the latest.`];
  }
}
