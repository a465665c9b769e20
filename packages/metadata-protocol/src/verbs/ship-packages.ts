import { ObjectsmithError } from '@objectsmith/core';
import {
  inDependencyOrder,
  itemRow,
  keyOf,
  sameRow,
  type ItemChange,
  type PackageChange,
} from '@objectsmith/registry';
import { issueAt, sameJson, type JsonObject } from '@objectsmith/spec';
import compare from 'semver/functions/compare.js';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import type { Origin } from '../origin.js';
import { sparingExports } from '../renames/with-earlier-names.js';
import { retracedCommits } from '../storage/retraced-commits.js';
import { manifestContents, newPackage } from './manifest-contents.js';

type Source = Extract<Origin, { kind: 'shipment' }>['source'];

/** The change set that makes some whole versions of packages the shipped ones. */
export async function shipPackages(
  context: ChangeContext,
  manifests: readonly JsonObject[],
  source: Source,
  force: boolean,
): Promise<ChangeSet> {
  const { registry } = context.snapshot;
  const all = manifests.map((manifest) => manifestContents(context, manifest));
  const ids = all.map(({ header }) => header.id);
  const malformed = all.find(({ refusal }) => refusal)?.refusal;
  const twice = ids.find((id, at) => ids.indexOf(id) !== at);
  if (twice) {
    throw (
      malformed ??
      new ObjectsmithError('MANIFEST_CONFLICT', `The package "${twice}" is listed twice.`)
    );
  }

  const findings = {
    unread: all.flatMap(({ unread }) => unread),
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
        ? { ...before, manifest: header, updatedAt: context.now }
        : newPackage(context, header, source),
    });
  }

  const changes = await sparingExports(context, [...items.values()]);
  const incoming = new Map(changes.map((change) => [keyOf(change), change]));
  const edited = new Set(
    changes.flatMap(({ before, after }) =>
      sameRow(before, after && context.asStored(after))
        ? []
        : [before?.packageId, after?.packageId],
    ),
  );
  const formerHolders = changes.flatMap(({ before }) =>
    before?.packageId && !ids.includes(before.packageId) ? [before.packageId] : [],
  );
  const hasLeft = (id: string): boolean =>
    source === 'code' && registry.packages.get(id)?.source === 'code';
  const departed = force ? undefined : formerHolders.find(hasLeft);
  const messages = new Map(packages.map((change) => [change.id, describe(change, source)]));
  return {
    packageId: packages.at(-1)?.id ?? null,
    message: [...messages.values()].join('; '),
    messages,
    items: changes,
    packages,
    origin: {
      kind: 'shipment',
      source,
      retraces: (
        await Promise.all(packages.map((change) => retracedCommits(context, change, incoming)))
      ).flat(),
      // An item may move between two packages that ship together, or from one that has left the config.
      handsOver: formerHolders.every(hasLeft),
    },
    findings,
    refusal:
      malformed ??
      (departed
        ? new ObjectsmithError(
            'MANIFEST_CONFLICT',
            `"${departed}" has left the config, and holds items that another package now ships. Force the change to hand them over, with their records.`,
          )
        : packages
            .map((change) => versionRefusal(change, source, force, edited.has(change.id)))
            .find(Boolean)),
  };
}

function describe({ id, before, after }: PackageChange, source: Source): string {
  const version = String(after?.manifest.version);
  if (source === 'code') return `Load ${id} ${version} from code`;
  return before
    ? `Upgrade ${id} from ${before.manifest.version} to ${version}`
    : `Install ${id} ${version}`;
}

/** A package stays with the way that it came. */
const HOW_IT_CHANGES = {
  code: 'as a code package. Change it in the config that the server runs, and restart that.',
  installed: "as an installed package. Leave it out of the server's config, and push it.",
  authored:
    "as an authored package. Edit it on the server, or push it, and leave it out of the server's config.",
};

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
    return conflict(`exists already, ${HOW_IT_CHANGES[before.source]}`);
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
