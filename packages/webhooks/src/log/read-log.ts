import { ObjectsmithError, type Principal } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import type { RouteRequest } from '@objectsmith/feature';
import { definitionOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { byName, type RouteAnswer } from '@objectsmith/spec';
import { whyOff } from '../definition/armed-webhooks.js';
import { triggersOf } from '../definition/faults.js';
import { DELIVERIES } from '../tables.js';

const LOGGED = [
  'id',
  'tableId',
  'recordId',
  'action',
  'status',
  'attempts',
  'responseStatus',
  'error',
  'createdAt',
  'finishedAt',
] as const;

/** The webhooks, without their addresses and headers. */
export function listWebhooks(registry: Registry): RouteAnswer<'listWebhooks'> {
  const rows = registry.list('webhook').sort(byName);
  return {
    webhooks: rows.map((row) => {
      const webhook = definitionOf(row, 'webhook');
      return {
        name: row.name,
        label: typeof webhook?.label === 'string' ? webhook.label : undefined,
        packageId: row.packageId,
        object: webhook?.object,
        triggers: webhook ? triggersOf(webhook) : [],
        whyOff: whyOff(row, registry),
      };
    }),
  };
}

export function webhookNamed(registry: Registry, name: string): ItemRow {
  const row = registry.served({ type: 'webhook', name });
  if (!row) throw new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no webhook "${name}".`);
  return row;
}

/** Whose deliveries a caller sees: the active organization's and, for the operator, those of writes in none. */
export function homesOf(environment: Environment, caller: Principal): string[] {
  const { active, isOperator } = environment.accessOf(caller);
  return [...(active ? [active.organizationId] : []), ...(isOperator ? [''] : [])];
}

export async function listDeliveries(
  environment: Environment,
  { caller, params: { name }, query }: RouteRequest<'listDeliveries'>,
): Promise<RouteAnswer<'listDeliveries'>> {
  const { status, limit = 20, cursor } = query;
  const { registry, storage } = environment.current;
  webhookNamed(registry, name);
  const log = environment.database.readerFor(environment.partyOf(caller)).table(DELIVERIES);
  // One query for each, so that each follows the index.
  const found = await Promise.all(
    homesOf(environment, caller).map((organizationId) =>
      log.find(
        {
          organizationId,
          webhook: name,
          status,
          id: cursor === undefined ? undefined : { below: cursor },
        },
        { only: LOGGED, orderBy: ['id'], descending: true, limit: limit + 1 },
      ),
    ),
  );
  const rows = found.flat().sort((a, b) => (a.id < b.id ? 1 : -1));
  const deliveries = rows.slice(0, limit).map(({ tableId, ...row }) => {
    const table = storage.tables.get(tableId);
    return {
      ...row,
      object: table?.retired === null ? table.object : undefined,
      responseStatus: row.responseStatus ?? undefined,
      error: row.error ?? undefined,
      finishedAt: row.finishedAt ?? undefined,
    };
  });
  return { deliveries, nextCursor: rows.length > limit ? (deliveries.at(-1)?.id ?? null) : null };
}
