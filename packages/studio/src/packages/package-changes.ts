import type { ItemKey, JsonObject, Package } from '@objectsmith/spec';
import { addressOf } from '../addresses.js';
import type { Change } from '../plan/change.js';
import { asText, isObject } from '../text/json.js';
import { t } from '../words/t.js';

export function nameOf({ manifest }: Package): string {
  return manifest.name?.trim() ? manifest.name : manifest.id;
}

export function publish(target: Package): Change {
  const { id } = target.manifest;
  return {
    title: t('Publish {name}', { name: nameOf(target) }),
    description: t('All of its drafts go live as one commit, which you can revert.'),
    verb: t('Publish'),
    outcome: t('Published'),
    takesMessage: true,
    draftsOf: id,
    editIn: id,
    write: (verbs, options) => verbs.publishPackageDrafts({ id, ...options }),
  };
}

export function discard(target: Package): Change {
  return {
    title: t('Discard changes to {name}', { name: nameOf(target) }),
    description: t(
      'Its drafts are deleted for good, and with them the items that were never published. Published items and records stay.',
    ),
    verb: t('Discard changes'),
    outcome: t('Drafts discarded'),
    draftsOf: target.manifest.id,
    isFinal: true,
    write: (verbs, { query }) => verbs.discardPackageDrafts({ id: target.manifest.id, query }),
  };
}

export function revertToPublished(target: Package): Change {
  return {
    ...discard(target),
    title: t('Revert {name} to its published state', { name: nameOf(target) }),
    description: t(
      'Its drafts are deleted for good. No commit is undone: that is done in its history.',
    ),
    verb: t('Revert'),
    write: (verbs, { query }) => verbs.revertStoredPackage({ id: target.manifest.id, query }),
  };
}

export function toggle(target: Package): Change {
  const { id } = target.manifest;
  return target.enabled
    ? {
        title: t('Disable {name}', { name: nameOf(target) }),
        description: t(
          'Its objects, flows and forms stop being served. Its records and grants stay.',
        ),
        verb: t('Disable'),
        outcome: t('Disabled'),
        write: (verbs, { query }) => verbs.disablePackage({ id, query }),
      }
    : {
        title: t('Enable {name}', { name: nameOf(target) }),
        description: t('Its objects, flows and forms are served again.'),
        verb: t('Enable'),
        outcome: t('Enabled'),
        write: (verbs, { query }) => verbs.enablePackage({ id, query }),
      };
}

export function adoptOrphans(target: Package): Change {
  return {
    title: t('Adopt items into {name}', { name: nameOf(target) }),
    description: t('Every item that belongs to no package joins this one.'),
    verb: t('Adopt'),
    outcome: t('Items adopted'),
    write: (verbs, { query }) => verbs.reassignOrphanedMetadata({ id: target.manifest.id, query }),
  };
}

export function uninstall(target: Package, keepData: boolean): Change {
  const { id } = target.manifest;
  const route = target.source === 'installed' ? 'uninstallPackage' : 'deletePackage';
  return {
    title: t('Uninstall {name}', { name: nameOf(target) }),
    description: keepData
      ? t('Its items, drafts and grants go, for every organization. A reinstall finds its records.')
      : t('Its items, drafts and grants go, for every organization. A reinstall starts empty.'),
    verb: t('Uninstall'),
    outcome: t('Uninstalled'),
    next: addressOf.history(id),
    write: (verbs, { query }) => verbs[route]({ id, query: { ...query, keepData } }),
  };
}

export function duplicate(
  source: Package,
  body: { targetPackageId: string; targetNamespace: string; targetName: string },
): Change {
  return {
    title: t('Duplicate {name}', { name: nameOf(source) }),
    description: t('The copy, {id}, is published at once, without records.', {
      id: body.targetPackageId,
    }),
    verb: t('Duplicate'),
    outcome: t('Duplicated'),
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
    title: t('Install {id} {version}', { id: asText(id), version: asText(version) }),
    description: t('It goes live as one commit, which you can revert.'),
    verb: t('Install'),
    outcome: t('Installed'),
    next: addressOf.package(asText(id)),
    write: (verbs, { query }) => verbs[route]({ query, body }),
  };
}

export function deleteItem(packageId: string, key: ItemKey, isOverlay: boolean): Change {
  return {
    title: isOverlay
      ? t('Reset {name}', { name: key.name })
      : t('Delete {name}', { name: key.name }),
    description: isOverlay
      ? t('Your version of it is removed, and the one that its package ships is served again.')
      : t('It is removed from the live app as one commit, which you can revert.'),
    verb: isOverlay ? t('Reset') : t('Delete'),
    outcome: isOverlay ? t('done::Reset') : t('Deleted'),
    editIn: packageId,
    next: addressOf.package(packageId),
    write: (verbs, { query }) => verbs.deleteMetaItem({ ...key, query }),
  };
}

export function discardDraft(packageId: string, key: ItemKey, version: string): Change {
  return {
    title: t('Discard the draft of {name}', { name: key.name }),
    description: t('The draft is deleted for good. What is published stays.'),
    verb: t('Discard draft'),
    outcome: t('Draft discarded'),
    isFinal: true,
    next: addressOf.package(packageId),
    write: (verbs, { query }) =>
      verbs.deleteMetaItem({ ...key, ifMatch: version, query: { ...query, state: 'draft' } }),
  };
}
