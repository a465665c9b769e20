import { ObjectsmithError } from '@objectsmith/core';
import type { CommitChanges } from '@objectsmith/driver-sql';
import {
  inDependencyOrder,
  itemRow,
  keyOf,
  sameRow,
  type ItemChange,
  type PackageChange,
} from '@objectsmith/registry';
import { issueAt, sameJson, type Findings, type JsonObject } from '@objectsmith/spec';
import compare from 'semver/functions/compare.js';
import type { ChangeSet, Run } from '../change-set.js';
import { manifestContents, newPackage } from './manifest-contents.js';

type Source = NonNullable<ChangeSet['ships']>;

/** The change set that makes some whole versions of packages the shipped ones. */
export async function shipPackages(
  run: Run,
  manifests: readonly JsonObject[],
  source: Source,
  force: boolean,
): Promise<ChangeSet> {
  const { registry } = run.snapshot;
  const all = manifests.map((manifest) => manifestContents(run, manifest));
  const ids = all.map(({ header }) => header.id);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice) {
    throw new ObjectsmithError('MANIFEST_CONFLICT', `The package "${twice}" is listed twice.`);
  }

  const findings: Findings = {
    problems: all.flatMap(({ problems }) => problems),
    warnings: all.flatMap(({ warnings }) => warnings),
  };
  const packages: PackageChange[] = [];
  const items = new Map<string, ItemChange>();
  for (const { layer, row } of ids.flatMap((id) => registry.rowsOf(id))) {
    if (layer === 'package') {
      items.set(keyOf(row), { type: row.type, name: row.name, layer, before: row });
    }
  }
  for (const { header, items: shipped } of inDependencyOrder(all, (contents) => contents.header)) {
    for (const item of shipped) {
      const rival = items.get(keyOf(item))?.after?.packageId;
      if (rival) {
        findings.problems.push(
          issueAt(
            item,
            [],
            'namespace_conflict',
            `Both "${rival}" and "${header.id}" ship this ${item.type}.`,
          ),
        );
      }
      const after = itemRow(item, header.id, item.body);
      items.set(keyOf(item), {
        type: item.type,
        name: item.name,
        layer: 'package',
        before: registry.row(item, 'package'),
        after,
      });
    }
    const before = registry.packages.get(header.id);
    packages.push({
      id: header.id,
      before,
      after: before
        ? { ...before, manifest: header, updatedAt: run.now }
        : newPackage(run, header, source),
    });
  }

  const changes = [...items.values()];
  const edited = new Set(
    changes.flatMap(({ before, after }) =>
      sameRow(before, after) ? [] : [before?.packageId, after?.packageId],
    ),
  );
  const messages = new Map(packages.map((change) => [change.id, describe(change, source)]));
  return {
    packageId: packages.at(-1)?.id ?? null,
    message: [...messages.values()].join('; '),
    messages,
    items: changes,
    packages,
    ships: source,
    retraces: (
      await Promise.all(packages.map((change) => commitsSinceVersion(run, change, items)))
    ).flat(),
    // An item may move between two packages that ship together.
    rebinds: changes.every(({ before }) => !before || ids.includes(before.packageId ?? '')),
    guardsValues: true,
    findings,
    refusal: packages
      .map((change) => versionRefusal(change, source, force, edited.has(change.id)))
      .find(Boolean),
  };
}

/**
 * The commits since a package last had the version that it is going to. There are none if this
 * install never had it, or had it with other objects: a corrected version must not repeat the fault.
 */
async function commitsSinceVersion(
  { session }: Run,
  { id, before, after }: PackageChange,
  incoming: ReadonlyMap<string, ItemChange>,
): Promise<CommitChanges[]> {
  const version = after?.manifest.version;
  if (!before || before.manifest.version === version) return [];
  const commits = await session
    .table('metadataCommit')
    .find({ packageId: id }, { only: ['changes'], orderBy: ['revision'], descending: true });
  const since: CommitChanges[] = [];
  for (const { changes } of commits) {
    const own = changes.packages.find((change) => change.id === id);
    if (own && !own.before) break;
    since.push(changes);
    if (own?.before?.manifest.version !== version) continue;
    const shaping = since
      .flatMap(({ items }) => items)
      .filter(({ type, layer }) => layer === 'package' && type.startsWith('object'));
    const then = new Map(shaping.map((change) => [keyOf(change), change.before]));
    return [...then].every(([key, row]) => sameRow(row, incoming.get(key)?.after)) ? since : [];
  }
  return [];
}

function describe({ id, before, after }: PackageChange, source: Source): string {
  const version = String(after?.manifest.version);
  if (source === 'code') return `Load ${id} ${version} from code`;
  return before
    ? `Upgrade ${id} from ${before.manifest.version} to ${version}`
    : `Install ${id} ${version}`;
}

function versionRefusal(
  { id, before, after }: PackageChange,
  source: Source,
  force: boolean,
  edited: boolean,
): ObjectsmithError | undefined {
  if (!before || !after) return undefined;
  const conflict = (reason: string): ObjectsmithError =>
    new ObjectsmithError('MANIFEST_CONFLICT', `"${id}" ${reason}`);
  if (before.source !== source) {
    return conflict(
      `exists already, as ${before.source === 'code' ? 'a' : 'an'} ${before.source} package.`,
    );
  }
  const [has, wants] = [before.manifest.version, after.manifest.version];
  const order = force ? 1 : compare(wants, has);
  if (order < 0) {
    return conflict(
      `is at ${has} here, and ${wants} is older. Force the change to go back; no data is destroyed.`,
    );
  }
  // Code changes as it is written; a version that was installed is a promise.
  const differs =
    order === 0 && source === 'installed' && (edited || !sameJson(before.manifest, after.manifest));
  return differs
    ? conflict(
        `${has} is installed with other content. Force the change, or give it a new version.`,
      )
    : undefined;
}
