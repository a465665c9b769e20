import { pino } from 'pino';
import { bootShared } from './app.js';

export const EVERYTHING = ['api.read', 'api.write', 'api.transaction', 'log', 'crypto.uuid'];

/** A hook whose body knows `object(name)`, and has every capability unless `body` says otherwise. */
export const hookOf = (name, object, events, source, { body, ...more } = {}) => ({
  name,
  object,
  events: events.split(' '),
  body: {
    language: 'js',
    source: `const { object } = ctx.api; ${source}`,
    capabilities: EVERYTHING,
    ...body,
  },
  ...more,
});

/** A shared app, with the lines of its log. */
export async function bootLogging(options = {}) {
  const logged = [];
  const logger = pino({ level: 'info' }, { write: (line) => logged.push(JSON.parse(line)) });
  const app = await bootShared({ ...options, logger });
  return { app, linesOf: (name) => logged.filter(({ hook }) => hook === name) };
}
