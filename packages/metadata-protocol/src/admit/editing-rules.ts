import { ObjectsmithError } from '@objectsmith/core';
import { sameRow, type ItemRow } from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { traitsOf } from '../origin.js';
import type { Proposal } from '../write-path/propose.js';

/** A write to the environment's row or draft of an item. */
interface Edit extends ItemKey {
  after?: ItemRow;
  shipped: ItemRow | undefined;
  served: ItemRow | undefined;
}

type Rule = (
  edit: Edit,
  context: ChangeContext,
  proposal: Proposal,
) => ObjectsmithError | undefined;

const notOverridable: Rule = ({ type, name, after, shipped }, { services }, { changeSet }) => {
  if (!shipped || services.types.find(type)?.allowOverlay) return undefined;
  // A new package that happens to use the name is told of the clash.
  if (traitsOf(changeSet.origin).isWholePackage && after && after.packageId !== shipped.packageId) {
    return undefined;
  }
  const message = `The ${type} "${name}" ships with "${String(shipped.packageId)}", and its type has no overlay. Change it in that package.`;
  return new ObjectsmithError('NOT_OVERRIDABLE', message, { type, name });
};

const notCreatable: Rule = ({ type, name, after, served }, { services }) => {
  if (
    !after ||
    served ||
    services.types.find(type)?.allowRuntimeCreate ||
    services.writableTypes.includes(type)
  ) {
    return undefined;
  }
  const message = `A ${type} can only come with a code or installed package, unless OS_METADATA_WRITABLE lists the type.`;
  return new ObjectsmithError('NOT_CREATABLE', message, { type, name });
};

const notWritable: Rule = ({ type, name, after, served }, _run, { next }) => {
  const source =
    after && !served ? next.registry.packages.get(after.packageId ?? '')?.source : undefined;
  if (source === undefined || source === 'authored') return undefined;
  const message = `"${String(after?.packageId)}" is a read-only (${source}) package. Put the ${type} "${name}" in an authored one.`;
  return new ObjectsmithError('WRITABLE_PACKAGE_REQUIRED', message, { type, name });
};

const locked: Rule = ({ type, name, after, shipped, served }, _run, { changeSet }) => {
  const lock = (shipped ?? served)?.body._lock;
  const onlyRebinds = traitsOf(changeSet.origin).rebinds && after?.hash === served?.hash;
  // An overlay can always be taken back where its package has come to forbid it, or by undo.
  const dropsOverlay =
    !after &&
    shipped &&
    shipped !== served &&
    (lock === 'full' || changeSet.origin.kind === 'undo');
  if (
    (lock !== 'full' && lock !== (after ? 'no-overlay' : 'no-delete')) ||
    onlyRebinds ||
    dropsOverlay
  ) {
    return undefined;
  }
  const message = `The ${type} "${name}" is locked (${lock}), so it cannot be ${after ? 'changed' : 'deleted'}.`;
  return new ObjectsmithError('ITEM_LOCKED', message, { type, name, lock });
};

/** The refusals for edits of shipped items, code-only types, read-only packages and locked items, in that order. */
export function* editingRefusals(
  context: ChangeContext,
  proposal: Proposal,
): Generator<ObjectsmithError> {
  const { changeSet, requested, drafts } = proposal;
  const { isEdit, isWholePackage, rebinds } = traitsOf(changeSet.origin);
  if (!isEdit) return;
  const { registry } = context.snapshot;
  // A shipped row that is listed as it stands is there for the wall alone.
  const asked = requested.filter(
    ({ layer, before, after }) =>
      !sameRow(before, after) || (!isWholePackage && layer === 'environment'),
  );
  const edits = [...asked, ...drafts.filter((draft) => draft.after && !rebinds)].map(
    ({ type, name, after }) => {
      const key = { type, name };
      return { ...key, after, shipped: registry.row(key, 'package'), served: registry.served(key) };
    },
  );
  for (const rule of [notOverridable, notCreatable, notWritable, locked]) {
    for (const edit of edits) {
      const refusal = rule(edit, context, proposal);
      if (refusal) yield refusal;
    }
  }
}
