import { ObjectsmithError } from '@objectsmith/core';
import {
  inDependencyOrder,
  itemRow,
  keyOf,
  type ItemChange,
  type PackageChange,
} from '@objectsmith/registry';
import { issueAt, type Findings, type JsonObject } from '@objectsmith/spec';
import lt from 'semver/functions/lt.js';
import type { ChangeSet, Run } from '../change-set.js';
import { manifestContents, newPackage } from './manifest-contents.js';

/** The change set that makes some whole versions of packages the shipped ones. */
export function shipPackages(
  run: Run,
  manifests: readonly JsonObject[],
  source: 'code' | 'installed',
  force: boolean,
): ChangeSet {
  const { registry } = run.snapshot;
  const all = manifests.map((manifest) => manifestContents(run, manifest));
  const ids = all.map(({ header }) => header.id);
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice)
    throw new ObjectsmithError('MANIFEST_CONFLICT', `The package "${twice}" is listed twice.`);

  const findings: Findings = { problems: all.flatMap(({ problems }) => problems), warnings: [] };
  const packages: PackageChange[] = [];
  const items = new Map<string, ItemChange>();
  for (const { layer, row } of ids.flatMap((id) => registry.rowsOf(id))) {
    if (layer === 'package')
      items.set(keyOf(row), { type: row.type, name: row.name, layer, before: row });
  }
  for (const { header, items: shipped, warnings } of inDependencyOrder(
    all,
    (contents) => contents.header,
  )) {
    for (const item of shipped) {
      const rival = items.get(keyOf(item))?.after?.packageId;
      if (rival)
        findings.problems.push(
          issueAt(
            item,
            [],
            'namespace_conflict',
            `Both "${rival}" and "${header.id}" ship this ${item.type}.`,
          ),
        );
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
    findings.warnings.push(...warnings);
  }

  const [first] = packages;
  return {
    packageId: first?.id ?? null,
    message: packages
      .map(
        ({ id, before, after }) =>
          `${before ? 'Upgrade' : 'Install'} ${id} ${String(after?.manifest.version)}`,
      )
      .join('; '),
    items: [...items.values()],
    packages,
    ships: source,
    // An item may move between two packages that ship together.
    rebinds: [...items.values()].every(
      ({ before }) => !before || ids.includes(before.packageId ?? ''),
    ),
    guardsValues: true,
    findings,
    refusal: packages.map((change) => versionRefusal(change, source, force)).find(Boolean),
  };
}

function versionRefusal(
  { id, before, after }: PackageChange,
  source: 'code' | 'installed',
  force: boolean,
): ObjectsmithError | undefined {
  if (!before || !after) return undefined;
  if (before.source !== source) {
    return new ObjectsmithError(
      'MANIFEST_CONFLICT',
      `"${id}" exists already, as ${before.source === 'code' ? 'a' : 'an'} ${before.source} package.`,
    );
  }
  const [has, wants] = [before.manifest.version, after.manifest.version];
  if (force || !lt(wants, has)) return undefined;
  return new ObjectsmithError(
    'MANIFEST_CONFLICT',
    `"${id}" is at ${has} here, and ${wants} is older. Force the change to go back; no data is destroyed.`,
  );
}
