import { boot } from './app.js';
import { contact, ID } from './contacts.js';

/** With this setting, every change of a table that has rows is an online one. */
export const ONLINE = { OS_ONLINE_ROWS: '0' };

/** Like `withContacts`, on an app whose changes are all online. */
export async function withOnlineContacts(fields, records = [], manifest = {}, env = {}) {
  const app = await boot({ env: { ...ONLINE, ...env } });
  const api = app.operator;
  const objects = [contact(fields), ...(manifest.objects ?? [])];
  await api.createPackage({ id: ID, ...manifest, objects });
  return { app, api, rows: await api.createMany('contact', records) };
}

/**
 * Holds an app's next online change at a moment, until some work is done: once its rows are `checked`, or
 * once they are filled and it is about to build an index (`indexing`) or to take the lock (`landing`).
 */
export function atMoment(app, moment, work) {
  const { environment } = app.runtime;
  const { database } = environment;
  let locks = 0;
  const [owner, method, isDue] = {
    checked: [database, 'inspect', (_, options) => options?.unhurried],
    indexing: [database.liveSchema, 'addIndex', () => true],
    landing: [environment, 'write', (_, options) => options?.exclusive && ++locks === 2],
  }[moment];
  const original = owner[method];
  return new Promise((resolve, reject) => {
    owner[method] = async (...args) => {
      const call = () => original.apply(owner, args);
      if (!isDue(...args)) return call();
      owner[method] = original;
      const result = moment === 'checked' ? await call() : undefined;
      await work().then(resolve, reject);
      return result ?? call();
    };
  });
}

/** Sends a change, does some work at a moment of it, and gives the change's answer. */
export async function meanwhile(app, moment, work, ...request) {
  const [, answer] = await Promise.all([
    atMoment(app, moment, work),
    app.operator.send(...request),
  ]);
  return answer;
}
