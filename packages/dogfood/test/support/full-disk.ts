import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { eventually } from './flows.js';

/**
 * Writes until the disk that `fill` has filled refuses, then checks after `free` that all is as it was
 * promised. Gives the errors of a record write and of a conversion.
 */
export async function outgrowDisk(app, { fill, free }) {
  const api = app.operator;
  const page = (type) => ({ name: 'page', fields: { body: { type } } });
  await api.save('object', page('text'));
  const acknowledged = new Map();
  async function write() {
    const records = [1, 2].map(() => ({ body: randomBytes(50_000).toString('base64') }));
    const answer = await api.send('POST', '/data/page/batch', {
      operation: 'create',
      records: records.map((data) => ({ data })),
    });
    if (answer.status !== 200) return answer;
    for (const [at, { id }] of answer.body.results.entries()) {
      acknowledged.set(id, records[at].body);
    }
  }
  for (let round = 0; round < 5; round++) await write();
  const schema = app.schema();

  await fill();
  let refused;
  for (let round = 0; round < 400 && !refused; round++) refused = await write();
  expect(refused).toBeDefined();
  const converted = await api.send('PUT', '/meta/object/page', page('textarea'));
  await free();

  await eventually(async () => expect(await write()).toBeUndefined());
  expect(
    new Map((await api.query('page', { limit: 1000 })).map(({ id, body }) => [id, body])),
  ).toEqual(acknowledged);
  expect(app.schema()).toEqual(schema);
  await api.save('object', page('textarea'));
  return [refused, converted].map(({ status, code }) => `${status} ${code}`);
}
