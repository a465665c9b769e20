import { systemCaller } from '@objectsmith/core';
import type { StorageEntry } from '@objectsmith/driver-sql';
import {
  AUDIT,
  HISTORY,
  type ChangeContext,
  type ChangeSet,
  type Part,
} from '@objectsmith/metadata-protocol';
import { keyOf } from '@objectsmith/registry';
import { WriteOptionsSchema, type ItemKey } from '@objectsmith/spec';
import type { ErasureRun } from '../erasure/erasure-run.js';
import { findRemains, forgetRemains, isPresent } from './remains.js';
import { madeBy, surveyMetadata, type View } from './survey-metadata.js';

type Contents = Pick<ChangeSet, 'items' | 'drafts' | 'packages' | 'purge' | 'purgesNoValues'>;

/**
 * Removes the packages and items of an organization, then drops their storage and their history. What others use is found
 * out before each change, since that reads whole tables. A removal only hides values, and nobody can add to hidden storage.
 */
export async function eraseMetadata(run: ErasureRun, organizationId: string): Promise<void> {
  const { parts } = run;
  const inspect = <Result>(work: (view: View) => Promise<Result>): Promise<Result> =>
    parts.environment.inspect((store, snapshot) => work({ parts, store, snapshot }), {
      view: 'bulk',
      party: '',
      unhurried: true,
    });
  const survey = await inspect((view) => surveyMetadata(view, organizationId));
  const going = survey.present.filter((key) => !survey.stays(key));
  if (going.length > 0) await change(run, (context) => removalOf(context, going));

  const remains = await inspect((view) => findRemains(view, organizationId));
  // A revision without a commit has every node load afresh, so none replays the commits that are gone.
  const forget: Part = {
    commit: ({ store }) => forgetRemains(store, remains).then(() => ({ needsRevision: true })),
  };
  await change(run, (context) => purgeOf(context, remains.purge, remains.revision), [forget]);

  for (const key of await madeBy(run.reader, organizationId)) {
    const hasHistory = (await run.reader.table(HISTORY).count(key)) > 0;
    if (hasHistory || (await isPresent(run.reader, parts.environment.current, key))) continue;
    await run.batch((transaction) => transaction.table(AUDIT).delete(key));
  }
}

async function change(
  run: ErasureRun,
  contentsOf: (context: ChangeContext) => Contents | Promise<Contents>,
  parts: Part[] = [],
): Promise<void> {
  const write = run.parts.protocol.verb({
    operation: 'erase',
    access: 'operator',
    subject: { type: 'storage', name: 'erased' },
    request: WriteOptionsSchema,
    intend: async (context) => ({
      changeSet: {
        origin: { kind: 'upkeep' },
        packageId: null,
        message: 'Erase what a removed organization made',
        ...(await contentsOf(context)),
      },
      parts,
      answer: () => undefined,
    }),
  });
  await run.carryOn();
  await write(systemCaller(), { force: true });
}

async function removalOf(
  { store, snapshot: { registry } }: ChangeContext,
  going: readonly ItemKey[],
): Promise<Contents> {
  const keys = new Set(going.map(keyOf));
  return {
    items: going.flatMap((key) =>
      (['package', 'environment'] as const).flatMap((layer) => {
        const before = registry.row(key, layer);
        return before ? [{ ...key, layer, before }] : [];
      }),
    ),
    drafts: (await store.items.drafts({}))
      .filter((draft) => keys.has(keyOf(draft)))
      .map((before) => ({ type: before.type, name: before.name, before })),
    packages: going.flatMap(({ type, name: id }) => {
      const before = type === 'package' ? registry.packages.get(id) : undefined;
      return before ? [{ id, before }] : [];
    }),
  };
}

/** Storage that was found unused counts as such only if it has not changed since. An undo may have brought it back. */
function purgeOf(
  { snapshot }: ChangeContext,
  purge: readonly StorageEntry[],
  since: number,
): Contents {
  const { storage } = snapshot;
  const now = purge.flatMap((entry): StorageEntry[] =>
    entry.kind === 'table'
      ? [storage.tables.get(entry.id) ?? []].flat()
      : storage.columnsOf(entry.tableId).filter(({ id }) => id === entry.id),
  );
  const isIdle = (entry: StorageEntry): boolean => {
    const table = entry.kind === 'column' ? storage.tables.get(entry.tableId) : undefined;
    return ((entry.retired ?? table?.retired)?.revision ?? Infinity) <= since;
  };
  if (now.every(isIdle)) return { purge: now, purgesNoValues: true };
  throw new Error('Storage of the erased organization was brought back into service meanwhile.');
}
