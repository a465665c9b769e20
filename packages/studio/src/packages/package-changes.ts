import type { ItemKey, JsonObject, Package } from '@objectsmith/spec';
import { addressOf } from '../addresses.js';
import type { Change } from '../plan/change.js';
import { asText, isObject } from '../text/json.js';

export function nameOf({ manifest }: Package): string {
  return manifest.name?.trim() ? manifest.name : manifest.id;
}

export function publish(target: Package): Change {
  const { id } = target.manifest;
  return {
    title: `Publish ${nameOf(target)}`,
    description: 'All of its drafts go live as one commit, which you can revert.',
    verb: 'Publish',
    outcome: 'Published',
    takesMessage: true,
    draftsOf: id,
    editIn: id,
    write: (verbs, options) => verbs.publishPackageDrafts({ id, ...options }),
  };
}

export function discard(target: Package): Change {
  return {
    title: `Discard changes to ${nameOf(target)}`,
    description:
      'Its drafts are deleted for good, and with them the items that were never published. Published items and records stay.',
    verb: 'Discard changes',
    outcome: 'Drafts discarded',
    draftsOf: target.manifest.id,
    isFinal: true,
    write: (verbs, { query }) => verbs.discardPackageDrafts({ id: target.manifest.id, query }),
  };
}

export function revertToPublished(target: Package): Change {
  return {
    ...discard(target),
    title: `Revert ${nameOf(target)} to its published state`,
    description:
      'Its drafts are deleted for good. No commit is undone: that is done in its history.',
    verb: 'Revert',
    write: (verbs, { query }) => verbs.revertStoredPackage({ id: target.manifest.id, query }),
  };
}

export function toggle(target: Package): Change {
  const { id } = target.manifest;
  return target.enabled
    ? {
        title: `Disable ${nameOf(target)}`,
        description: 'Its objects, flows and forms stop being served. Its records and grants stay.',
        verb: 'Disable',
        outcome: 'Disabled',
        write: (verbs, { query }) => verbs.disablePackage({ id, query }),
      }
    : {
        title: `Enable ${nameOf(target)}`,
        description: 'Its objects, flows and forms are served again.',
        verb: 'Enable',
        outcome: 'Enabled',
        write: (verbs, { query }) => verbs.enablePackage({ id, query }),
      };
}

export function adoptOrphans(target: Package): Change {
  return {
    title: `Adopt items into ${nameOf(target)}`,
    description: 'Every item that belongs to no package joins this one.',
    verb: 'Adopt',
    outcome: 'Items adopted',
    write: (verbs, { query }) => verbs.reassignOrphanedMetadata({ id: target.manifest.id, query }),
  };
}

export function uninstall(target: Package, keepData: boolean): Change {
  const { id } = target.manifest;
  const route = target.source === 'installed' ? 'uninstallPackage' : 'deletePackage';
  return {
    title: `Uninstall ${nameOf(target)}`,
    description: `Its items, drafts and grants go, for every organization. A reinstall ${keepData ? 'finds its records' : 'starts empty'}.`,
    verb: 'Uninstall',
    outcome: 'Uninstalled',
    next: addressOf.history(id),
    write: (verbs, { query }) => verbs[route]({ id, query: { ...query, keepData } }),
  };
}

export function duplicate(
  source: Package,
  body: { targetPackageId: string; targetNamespace: string; targetName: string },
): Change {
  return {
    title: `Duplicate ${nameOf(source)}`,
    description: `The copy, ${body.targetPackageId}, is published at once, without records.`,
    verb: 'Duplicate',
    outcome: 'Duplicated',
    next: addressOf.package(body.targetPackageId),
    write: (verbs, { query }) => verbs.duplicatePackage({ id: source.manifest.id, query, body }),
  };
}

export function install(
  manifest: JsonObject,
  options: { isEditable: boolean; withSampleData: boolean },
): Change {
  const { id, version } = isObject(manifest.manifest) ? manifest.manifest : manifest;
  const route = options.isEditable ? 'createPackage' : 'installPackage';
  const body = { manifest, withSampleData: options.withSampleData };
  return {
    title: `Install ${asText(id)} ${asText(version)}`,
    description: 'It goes live as one commit, which you can revert.',
    verb: 'Install',
    outcome: 'Installed',
    next: addressOf.package(asText(id)),
    write: (verbs, { query }) => verbs[route]({ query, body }),
  };
}

export function deleteItem(packageId: string, key: ItemKey, isOverlay: boolean): Change {
  return {
    title: isOverlay ? `Reset ${key.name}` : `Delete ${key.name}`,
    description: isOverlay
      ? 'Your version of it is removed, and the one that its package ships is served again.'
      : 'It is removed from the live app as one commit, which you can revert.',
    verb: isOverlay ? 'Reset' : 'Delete',
    outcome: isOverlay ? 'Reset' : 'Deleted',
    editIn: packageId,
    next: addressOf.package(packageId),
    write: (verbs, { query }) => verbs.deleteMetaItem({ ...key, query }),
  };
}

export function discardDraft(packageId: string, key: ItemKey, version: string): Change {
  return {
    title: `Discard the draft of ${key.name}`,
    description: 'The draft is deleted for good. What is published stays.',
    verb: 'Discard draft',
    outcome: 'Draft discarded',
    isFinal: true,
    next: addressOf.package(packageId),
    write: (verbs, { query }) =>
      verbs.deleteMetaItem({ ...key, ifMatch: version, query: { ...query, state: 'draft' } }),
  };
}
