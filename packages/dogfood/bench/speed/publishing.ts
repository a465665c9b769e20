import type { Client } from '@objectsmith/client';
import type { JsonObject } from '@objectsmith/spec';
import { median, timed, withServer } from '../server.js';
import { FIELDS } from './work.js';

const EDITS = 41;

function objects(prefix: string, count: number): JsonObject[] {
  return Array.from({ length: count }, (_, at) => ({ name: `${prefix}_${at}`, fields: FIELDS }));
}

function publish({ api }: Client, prefix: string, count: number): Promise<unknown> {
  const manifest = { id: `com.bench.${prefix}`, version: '1.0.0', objects: objects(prefix, count) };
  return api.createPackage({ body: { manifest } });
}

/** The milliseconds that a package of some objects takes to publish, on a server that has published before. */
async function publishingTime(count: number): Promise<number> {
  let time = NaN;
  await withServer(
    'single',
    async ({ operator }) => {
      await publish(operator, 'warm', 50);
      time = await timed(() => publish(operator, 'timed', count));
    },
    { heapMegabytes: 1024 },
  );
  return time;
}

/** The median milliseconds that a change to one of some objects takes. */
async function editingTime(count: number, change: JsonObject): Promise<number> {
  const times: number[] = [];
  await withServer(
    'single',
    async ({ operator }) => {
      await publish(operator, 'among', count);
      while (times.length < EDITS) {
        const name = `among_${times.length}`;
        const body = { name, fields: FIELDS, ...change };
        times.push(await timed(() => operator.api.saveMetaItem({ type: 'object', name, body })));
      }
    },
    { heapMegabytes: 1024 },
  );
  return median(times);
}

/** Prints how the cost of a change follows its size, and the environment's. */
export async function measurePublishing(): Promise<void> {
  const fields = { ...FIELDS, added: { type: 'text' } };
  const cases = [
    ['Publishing 50 and 500 objects', publishingTime, 500],
    [
      "Changing one object's label among 50 and 5,000",
      (count: number) => editingTime(count, { label: 'New' }),
      5000,
    ],
    ['Adding a field to it', (count: number) => editingTime(count, { fields }), 5000],
  ] as const;
  for (const [label, measure, many] of cases) {
    const [small, large] = [await measure(50), await measure(many)];
    console.log(
      `${label}: ${small.toFixed(1)} ms and ${large.toFixed(1)} ms, ×${(large / small).toFixed(1)}`,
    );
  }
}
