import { keptBy, type ChangeContext, type ChangeSet } from '@objectsmith/metadata-protocol';
import {
  itemRow,
  sameRow,
  type DraftChange,
  type ItemChange,
  type ItemRow,
} from '@objectsmith/registry';
import {
  credentialNodes,
  credentialSlots,
  issueAt,
  own,
  sameJson,
  withoutCredentials,
  type Issue,
  type ItemKey,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import type { CredentialHolder, Sealed } from './credential-holder.js';
import {
  changesBetween,
  readCredentials,
  withSlot,
  type CredentialChange,
} from './credential-ledger.js';
import { followNodes } from './follow-nodes.js';
import type { Vault } from './vault.js';

/**
 * Takes the credentials out of a change set's items of one type, before anything else looks at it. A value
 * rotates, absence keeps, an empty text clears, and a draft's value takes effect when it is published.
 */
export async function liftCredentials(
  vault: Vault,
  context: ChangeContext,
  asked: ChangeSet,
): Promise<{ changeSet: ChangeSet; credentials: CredentialChange[] }> {
  const { type } = vault.holder;
  const { items = [], drafts = [], findings } = asked;
  const isHolder = (change: ItemKey): boolean => change.type === type;
  const listed = [...items, ...drafts].filter(isHolder);
  const undone = undoneBy(vault.holder, context, asked);
  const names = new Set([...listed, ...undone].map(({ name }) => name));
  if (names.size === 0) return { changeSet: asked, credentials: [] };

  const credentials: CredentialChange[] = [];
  for (const name of names) {
    credentials.push(...(await changesOf(vault, context, asked, name, undone)));
  }

  const { registry } = context.snapshot;
  const stripped = items.map((change) => (isHolder(change) ? strip(change) : change));
  /** The row as it stands, so that the wall judges an item whose credentials alone change. */
  const unchanged = (name: string): ItemChange => {
    const key = { type, name };
    const row = registry.served(key);
    const layer = registry.row(key, 'environment') ? 'environment' : 'package';
    return { ...key, layer, before: row, after: row };
  };
  // Packages travel without credentials, so giving a shipped item its own is no edit of that item.
  const [only, another] = stripped;
  const equips =
    only?.layer === 'environment' &&
    !another &&
    only.after !== items[0]?.after &&
    saysTheSame(only.after, registry.row(only, 'package'));
  const unlisted = [...new Set(credentials.map(({ name }) => name))].filter(
    (name) => !listed.some((change) => change.name === name),
  );
  // What was stored unchecked must not keep a database from opening.
  const written = asked.origin.kind === 'upkeep' ? [] : listed;
  const changeSet: ChangeSet = {
    ...asked,
    items: equips ? [unchanged(only.name)] : [...stripped, ...unlisted.map(unchanged)],
    drafts: drafts.map((change) => (isHolder(change) ? strip(change) : change)),
    findings: {
      problems: [...(findings?.problems ?? []), ...written.flatMap(({ after }) => notTexts(after))],
      warnings: findings?.warnings ?? [],
    },
  };
  return { changeSet, credentials };
}

/** `headers` that held nothing but credentials are as good as none. */
function saysTheSame(saved: ItemRow | undefined, shipped: ItemRow | undefined): boolean {
  const [a, b] = [saved, shipped].map((row) => {
    const text = JSON.stringify(row?.body ?? {}, (key, value: Json) =>
      key === 'headers' && sameJson(value, {}) ? undefined : value,
    );
    return row && itemRow(row, row.packageId, JSON.parse(text) as JsonObject);
  });
  return sameRow(a, b);
}

/** A row as it is stored: if it is of this type, without its credentials. */
export function stripCredentials<Row extends ItemRow>(type: string, row: Row): Row {
  const body = row.type === type ? withoutCredentials(row.body, type) : row.body;
  return body === row.body ? row : { ...row, ...itemRow(row, row.packageId, body) };
}

/** A row that was stored with a credential loses its hash, so that it counts as changed and is written anew. */
function strip<Change extends ItemChange | DraftChange>(change: Change): Change {
  const { type, before, after } = change;
  const body = before && withoutCredentials(before.body, type);
  return {
    ...change,
    before: body === before?.body ? before : { ...before, body, hash: '' },
    after: after && stripCredentials(type, after),
  };
}

/** Up to format 8, a commit has its item's name under `flow`. */
type KeptChange = CredentialChange & { flow?: string };

/** The changes to credentials that an undo takes back, newest first. */
function undoneBy(
  { type, keptAs }: CredentialHolder,
  { snapshot }: ChangeContext,
  changeSet: ChangeSet,
): CredentialChange[] {
  const { packageId, items = [], drafts = [] } = changeSet;
  // Packages that were shipped together share one list.
  const isOwn = ({ name }: CredentialChange): boolean =>
    [...items, ...drafts].some((change) => change.type === type && change.name === name) ||
    snapshot.registry.served({ type, name })?.packageId === packageId;
  return (keptBy(changeSet, keptAs).flat() as unknown as KeptChange[])
    .map(({ flow, ...change }) => ({ ...change, name: flow ?? change.name }))
    .filter(isOwn);
}

async function changesOf(
  vault: Vault,
  context: ChangeContext,
  { items = [], drafts = [], origin }: ChangeSet,
  name: string,
  undone: readonly CredentialChange[],
): Promise<CredentialChange[]> {
  const { holder } = vault;
  const { type } = holder;
  const isThis = (change: ItemKey): boolean => change.type === type && change.name === name;
  const followed = (kept: Sealed, before?: ItemRow, after?: ItemRow): Sealed =>
    followNodes(kept, credentialNodes(before?.body, type), credentialNodes(after?.body, type));
  const [item, draft] = [items.find(isThis), drafts.find(isThis)];
  const [activePlace, draftPlace] = [
    { name, state: 'active' },
    { name, state: 'draft' },
  ] as const;
  const stored = {
    active: await readCredentials(holder, context.store, activePlace),
    draft: await readCredentials(holder, context.store, draftPlace),
  };
  const next = { ...stored };
  for (const { state, slot, before, after } of undone.filter((change) => change.name === name)) {
    // A later rotation stays, as a later edit of an item would.
    if (vault.areSame(own(next[state], slot), after, name)) {
      next[state] = withSlot(next[state], slot, before);
    }
  }
  const served = context.snapshot.registry.served({ type, name });
  const published = item ? item.after : served;
  const restored = Object.entries(next.active).filter(
    ([slot, value]) => value !== own(stored.active, slot),
  );
  next.active = { ...Object.fromEntries(restored), ...followed(next.active, served, published) };
  if (item?.after && draft && !draft.after && origin.kind !== 'undo') {
    next.active = { ...next.active, ...stored.draft };
  }
  if (draft) {
    next.draft = filled(vault, name, followed(next.draft, draft.before, draft.after), draft.after);
  }
  const active = Object.entries(filled(vault, name, next.active, published));
  return [
    ...changesBetween(
      activePlace,
      stored.active,
      Object.fromEntries(active.filter(([, value]) => value !== null)),
    ),
    ...changesBetween(draftPlace, stored.draft, next.draft),
  ];
}

/** The credentials of a row's slots: those that it gives, and else those that are kept. */
export function filled(vault: Vault, name: string, kept: Sealed, row: ItemRow | undefined): Sealed {
  const slots = credentialSlots(row?.body, Object.keys(kept), vault.holder.type);
  const entries = slots.flatMap(({ id, value }): [string, string | null][] => {
    const known = own(kept, id);
    if (typeof value !== 'string') return known === undefined ? [] : [[id, known]];
    if (value === '') return [[id, null]];
    const isSame = typeof known === 'string' && vault.open(known, name) === value;
    return [[id, isSame ? known : vault.seal(value, name)]];
  });
  return Object.fromEntries(entries);
}

function notTexts(row: ItemRow | undefined): Issue[] {
  if (!row) return [];
  return credentialSlots(row.body, [], row.type)
    .filter(({ value }) => value !== undefined && typeof value !== 'string')
    .map(({ path }) =>
      issueAt(row, path, 'invalid_shape', 'A credential is text. An empty one clears it.'),
    );
}
