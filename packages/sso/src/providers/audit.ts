import type { Principal } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import { USERS } from '@objectsmith/identity';
import { AUDIT } from '@objectsmith/metadata-protocol';
import { sameJson, toJson, type SsoEvent, type SsoProvider } from '@objectsmith/spec';
import type { Context } from '../context.js';
import type { ProviderRow } from '../tables.js';
import { shown } from './shown.js';

/** It is no type of metadata, so an item's audit never shows these rows. */
const TYPE = 'sso provider';

const LISTED = 50;

type Note = Pick<SsoEvent, 'provider' | 'changed'>;

/** The rows of an organization's providers, or of the environment's, share a name. */
const nameOf = (organizationId: string | null): string => organizationId ?? 'environment';

/** Whoever controls a provider can sign in as its users, so the audit says who set it to what, in the change's transaction. */
export async function auditChange(
  context: Context,
  transaction: Transaction,
  { userId }: Principal,
  operation: SsoEvent['kind'],
  row: ProviderRow,
  changed: string[] = [],
): Promise<void> {
  const { organizationId } = row;
  const note: Note = { provider: shown(context, row), changed };
  await transaction.table(AUDIT).insert([
    {
      ...{ type: TYPE, name: nameOf(organizationId), organizationId, operation },
      ...{ actor: userId, keyId: null, outcome: 'allowed', code: null },
      note: JSON.stringify(note),
      occurredAt: new Date().toISOString(),
    },
  ]);
}

/** The names of the settings that differ. A secret that is entered again counts, since it may raise what the provider opens. */
export function changedSettings(
  context: Context,
  before: ProviderRow,
  after: ProviderRow,
): string[] {
  const [was, is] = [shown(context, before), shown(context, after)];
  return [
    ...(Object.keys(is) as (keyof SsoProvider)[]).filter((key) => !sameJson(was[key], is[key])),
    ...(before.clientSecret === after.clientSecret ? [] : ['clientSecret']),
    ...(sameJson(toJson(before.endpoints), toJson(after.endpoints)) ? [] : ['endpoints']),
  ];
}

/** The latest changes to the providers of some organizations, newest first. `null` stands for the environment. */
export async function listChanges(
  store: Store,
  owners: readonly (string | null)[],
): Promise<SsoEvent[]> {
  // A refused request is audited under whatever type and name it gave.
  const rows = await store
    .table(AUDIT)
    .find(
      { type: TYPE, name: owners.map(nameOf), outcome: 'allowed' },
      { orderBy: ['seq'], descending: true, limit: LISTED },
    );
  const users = await store
    .table(USERS)
    .find({ id: rows.flatMap(({ actor }) => actor ?? []) }, { only: ['id', 'name'] });
  return rows.map(({ seq, operation, actor, note, occurredAt }) => ({
    id: String(seq),
    kind: operation as SsoEvent['kind'],
    ...(JSON.parse(String(note)) as Note),
    actor: users.find(({ id }) => id === actor)?.name ?? null,
    createdAt: occurredAt,
  }));
}
