import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type Client } from '@objectsmith/client';
import type { JsonObject } from '@objectsmith/spec';
import { median, numbers, timed, withServer } from './server.js';

const STAMP = "'2025-01-01T00:00:00.000Z'";
const ID = 'com.bench.scale';

/** The pause between one client's requests. */
const PAUSE_MS = 10;

/** It takes three digits from each of two numbers, which MariaDB's limit on recursion allows. */
function fillOf(rows: number): string {
  const digits = 'substr(concat(1000 + a.i - 1), 2), substr(concat(1000 + b.i - 1), 2)';
  return `insert into item (id, organization_id, created_at, updated_at, size, code) ${numbers(1000)}
    select concat('${'0'.repeat(30)}', ${digits}), (select id from sys_organization), ${STAMP}, ${STAMP}, concat(b.i), concat('code ', ${digits})
    from n a, n b where a.i <= ${rows / 1000} order by 1`;
}

/** Updates a record and creates one in turn, with a size in whichever type the field has. */
function writerOf(client: Client, rows: number): () => Promise<unknown> {
  const records = client.records('item');
  let [count, isText] = [0, true];
  return async function write(): Promise<unknown> {
    const size = isText ? String(++count) : ++count;
    const id = String((count * 7919) % rows).padStart(36, '0');
    try {
      return await (count % 2
        ? records.update(id, { size })
        : records.create({ size, code: `new ${count}` }));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'VALIDATION_FAILED') throw error;
      isText = !isText;
      return write();
    }
  };
}

/** Changes a large table in several ways, while one client keeps reading it and another keeps writing to it. */
export function changeUnderLoad(
  rows: number,
  database: string | undefined,
  twoNodes: boolean,
): Promise<void> {
  return withServer(
    'single',
    async (server) => {
      const { api } = server.operator;
      let fields: JsonObject = { size: { type: 'text' }, code: { type: 'text' } };
      const objects = [{ name: 'item', fields }];
      await api.createPackage({ body: { manifest: { id: ID, version: '1.0.0', objects } } });
      await server.fill(fillOf(rows));
      const users = twoNodes ? await server.startNode() : server.operator;
      const write = writerOf(users, rows);

      const first = fields;
      let conversion = '';
      async function save(changes: JsonObject): Promise<string> {
        const body = { name: 'item', fields: (fields = { ...fields, ...changes }) };
        return (await api.saveMetaItem({ type: 'object', name: 'item', body })).commitId ?? '';
      }
      const changes: Record<string, () => Promise<unknown>> = {
        'text to number': async () => (conversion = await save({ size: { type: 'number' } })),
        'its undo': () => ((fields = first), api.revertCommit({ id: ID, commitId: conversion })),
        backfill: () => save({ digits: { type: 'text', backfill: 'code.split(" ")[1]' } }),
        'make required': () => save({ size: { type: 'text', required: true } }),
        'make unique': () => save({ code: { type: 'text', unique: true } }),
        'drop that rule': () => save({ code: { type: 'text' } }),
      };
      for (const [label, change] of Object.entries(changes)) {
        const changing = timed(change);
        async function waitsOf(request: () => Promise<unknown>): Promise<string> {
          const waits: number[] = [];
          do waits.push(await timed(request));
          while ((await Promise.race([changing, sleep(PAUSE_MS)])) === undefined);
          const [longest = 0, second = 0] = waits.toSorted((a, b) => b - a);
          return `${waits.length}, median ${median(waits).toFixed(0)} ms, longest ${longest.toFixed(0)} and ${second.toFixed(0)} ms`;
        }
        const [reads, writes] = await Promise.all([
          waitsOf(() => users.records('item').get('1'.padStart(36, '0'))),
          waitsOf(write),
        ]);
        console.log(
          `${rows} rows, ${label}: ${((await changing) / 1000).toFixed(1)} s; reads ${reads}; writes ${writes}; peak ${server.program.peakMegabytes.toFixed(0)} MB`,
        );
      }
    },
    { database },
  );
}
