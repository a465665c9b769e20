import { COMMITS, walkTable, type CommitRow } from '@objectsmith/driver-sql';
import { isJsonObject, sameJson, toJson, type Json } from '@objectsmith/spec';
import type { ErasureRun } from './erasure-run.js';

type Changes = CommitRow['changes'];

/** Drops the entries that name an organization from the lists that commits keep for an undo, such as ended grants. */
export function forgetOrganizationInCommits(
  run: ErasureRun,
  organizationId: string,
): Promise<void> {
  const prune = (value: Json): Json =>
    Array.isArray(value)
      ? value.filter((each) => !JSON.stringify(each).includes(organizationId))
      : within(value, prune);
  return cleanCommits(run, ({ cleanups }) => ({ cleanups: within(cleanups, prune) }));
}

/** Takes some users' ids out of what commits keep: as an installer, a draft's author, or in an ended grant. */
export function forgetUsersInCommits(run: ErasureRun, userIds: readonly string[]): Promise<void> {
  const blank = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(blank);
    return typeof value === 'string' && userIds.includes(value) ? null : within(value, blank);
  };
  return cleanCommits(run, ({ cleanups, packages, drafts }) => ({
    cleanups: blank(cleanups),
    packages: blank(toJson({ packages }).packages ?? []),
    drafts: blank(toJson({ drafts }).drafts ?? []),
  }));
}

function within(value: Json, change: (member: Json) => Json): Json {
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, change(each)]));
}

async function cleanCommits(
  run: ErasureRun,
  clean: (changes: Changes) => Partial<Record<keyof Changes, Json>>,
): Promise<void> {
  const cleaned = (changes: Changes): Changes => ({ ...changes, ...clean(changes) }) as Changes;
  for await (const commits of walkTable(run.reader, COMMITS, { only: ['id', 'changes'] })) {
    for (const { id, changes } of commits) {
      if (sameJson(toJson({ ...changes }), toJson({ ...cleaned(changes) }))) continue;
      await run.batch(async (transaction) => {
        // Another erasure may be at the same commit.
        const table = transaction.table(COMMITS);
        const fresh = await table.first({ id }, { only: ['changes'], lock: 'change' });
        if (fresh) await table.update({ id }, { changes: cleaned(fresh.changes) });
      });
    }
    await run.carryOn();
  }
}
