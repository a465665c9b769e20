import { keptBy, type ChangeContext, type ChangeSet } from '@objectsmith/metadata-protocol';
import {
  itemRow,
  sameRow,
  type DraftChange,
  type ItemChange,
  type ItemRow,
} from '@objectsmith/registry';
import {
  credentialSlots,
  issueAt,
  own,
  sameJson,
  withoutCredentials,
  type Issue,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import {
  changesBetween,
  CREDENTIAL_CHANGES,
  readCredentials,
  withSlot,
  type CredentialChange,
  type Sealed,
} from './credential-ledger.js';
import { followNodes } from './follow-nodes.js';
import type { Vault } from './vault.js';

const isFlow = ({ type }: { type: string }): boolean => type === 'flow';

/**
 * Takes the credentials out of a change set's flows, before anything else looks at it. A value
 * rotates, absence keeps, an empty text clears, and a draft's value takes effect when it is published.
 */
export async function liftCredentials(
  vault: Vault,
  context: ChangeContext,
  asked: ChangeSet,
): Promise<{ changeSet: ChangeSet; credentials: CredentialChange[] }> {
  const { items = [], drafts = [], findings } = asked;
  const undone = undoneBy(context, asked);
  const flows = new Set([
    ...[...items, ...drafts].filter(isFlow).map(({ name }) => name),
    ...undone.map(({ flow }) => flow),
  ]);
  if (flows.size === 0) return { changeSet: asked, credentials: [] };

  const credentials: CredentialChange[] = [];
  for (const flow of flows) {
    credentials.push(...(await changesOf(vault, context, asked, flow, undone)));
  }

  const { registry } = context.snapshot;
  const stripped = items.map((change) => (isFlow(change) ? strip(change) : change));
  /** The row as it stands, so that the wall judges a flow whose credentials alone change. */
  const unchanged = (name: string): ItemChange => {
    const key = { type: 'flow', name };
    const row = registry.served(key);
    const layer = registry.row(key, 'environment') ? 'environment' : 'package';
    return { ...key, layer, before: row, after: row };
  };
  // Packages travel without credentials, so giving a shipped flow its own is no edit of that flow.
  const [only, another] = stripped;
  const equips =
    only?.layer === 'environment' &&
    !another &&
    only.after !== items[0]?.after &&
    saysTheSame(only.after, registry.row(only, 'package'));
  const unlisted = [...new Set(credentials.map(({ flow }) => flow))].filter(
    (name) => ![...items, ...drafts].some((change) => isFlow(change) && change.name === name),
  );
  const changeSet: ChangeSet = {
    ...asked,
    items: equips ? [unchanged(only.name)] : [...stripped, ...unlisted.map(unchanged)],
    drafts: drafts.map((change) => (isFlow(change) ? strip(change) : change)),

    findings: {
      problems: [
        ...(findings?.problems ?? []),
        ...[...items, ...drafts].flatMap(({ after }) => notTexts(after)),
      ],
      warnings: findings?.warnings ?? [],
    },
  };
  return { changeSet, credentials };
}

/** A node's `headers` that held nothing but credentials are as good as none. */
function saysTheSame(saved: ItemRow | undefined, shipped: ItemRow | undefined): boolean {
  const [a, b] = [saved, shipped].map((row) => {
    const text = JSON.stringify(row?.body ?? {}, (key, value: Json) =>
      key === 'headers' && sameJson(value, {}) ? undefined : value,
    );
    return row && itemRow(row, row.packageId, JSON.parse(text) as JsonObject);
  });
  return sameRow(a, b);
}

/** A row as it is stored: a flow's, without its credentials. */
export function stripCredentials<Row extends ItemRow>(row: Row): Row {
  const body = isFlow(row) ? withoutCredentials(row.body) : row.body;
  return body === row.body ? row : { ...row, ...itemRow(row, row.packageId, body) };
}

/** A row that was stored with a credential loses its hash, so that it counts as changed and is written anew. */
function strip<Change extends ItemChange | DraftChange>(change: Change): Change {
  const { before, after } = change;
  const body = before && withoutCredentials(before.body);
  return {
    ...change,
    before: body === before?.body ? before : { ...before, body, hash: '' },
    after: after && stripCredentials(after),
  };
}

/** The changes to credentials that an undo takes back, newest first. */
function undoneBy({ snapshot }: ChangeContext, changeSet: ChangeSet): CredentialChange[] {
  const { packageId, items = [], drafts = [] } = changeSet;
  // Packages that were shipped together share one list.
  const isOwn = ({ flow: name }: CredentialChange): boolean =>
    [...items, ...drafts].some((change) => isFlow(change) && change.name === name) ||
    snapshot.registry.served({ type: 'flow', name })?.packageId === packageId;
  return (keptBy(changeSet, CREDENTIAL_CHANGES).flat() as unknown as CredentialChange[]).filter(
    isOwn,
  );
}

async function changesOf(
  vault: Vault,
  context: ChangeContext,
  { items = [], drafts = [], origin }: ChangeSet,
  flow: string,
  undone: readonly CredentialChange[],
): Promise<CredentialChange[]> {
  const isThis = (change: { type: string; name: string }): boolean =>
    isFlow(change) && change.name === flow;
  const [item, draft] = [items.find(isThis), drafts.find(isThis)];
  const [activePlace, draftPlace] = [
    { flow, state: 'active' },
    { flow, state: 'draft' },
  ] as const;
  const stored = {
    active: await readCredentials(context.store, activePlace),
    draft: await readCredentials(context.store, draftPlace),
  };
  const next = { ...stored };
  for (const { state, slot, before, after } of undone.filter((change) => change.flow === flow)) {
    // A later rotation stays, as a later edit of an item would.
    if (vault.areSame(own(next[state], slot), after, flow)) {
      next[state] = withSlot(next[state], slot, before);
    }
  }
  const served = context.snapshot.registry.served({ type: 'flow', name: flow });
  const published = item ? item.after : served;
  const restored = Object.entries(next.active).filter(
    ([slot, value]) => value !== own(stored.active, slot),
  );
  next.active = {
    ...Object.fromEntries(restored),
    ...followNodes(next.active, served?.body, published?.body),
  };
  if (item?.after && draft && !draft.after && origin.kind !== 'undo') {
    next.active = { ...next.active, ...stored.draft };
  }
  if (draft) {
    const kept = followNodes(next.draft, draft.before?.body, draft.after?.body);
    next.draft = filled(vault, flow, kept, draft.after);
  }
  const active = Object.entries(filled(vault, flow, next.active, published));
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
export function filled(vault: Vault, flow: string, kept: Sealed, row: ItemRow | undefined): Sealed {
  const slots = credentialSlots(row?.body, Object.keys(kept));
  const entries = slots.flatMap(({ id, value }): [string, string | null][] => {
    const known = own(kept, id);
    if (typeof value !== 'string') return known === undefined ? [] : [[id, known]];
    if (value === '') return [[id, null]];
    const isSame = typeof known === 'string' && vault.open(known, flow) === value;
    return [[id, isSame ? known : vault.seal(value, flow)]];
  });
  return Object.fromEntries(entries);
}

function notTexts(row: ItemRow | undefined): Issue[] {
  if (!row || !isFlow(row)) return [];
  return credentialSlots(row.body)
    .filter(({ value }) => value !== undefined && typeof value !== 'string')
    .map(({ path }) =>
      issueAt(row, path, 'invalid_shape', 'A credential is text. An empty one clears it.'),
    );
}
