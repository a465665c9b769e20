import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { plain } from '../connection.js';
import { Exchange } from './exchange.js';
import { stepOf } from './step.js';

it('takes a long answer over several turns of the event loop', async () => {
  const steps = [stepOf(plain('select id from large'))];
  let rows = 0;
  const exchange = new Exchange(steps, () => steps, {
    onRow: () => rows++,
    onReplies() {},
    onError() {},
  });
  const stream = new PassThrough({ objectMode: true });
  exchange.submit({ stream, query() {} } as never);
  stream.on('data', () => exchange.handleDataRow({ fields: ['id'] }));
  for (let row = 0; row < 10_000; row++) stream.write(row);

  await nextTurn();
  expect(rows).toBeLessThan(5000);
  await expect.poll(() => rows).toBe(10_000);
});
