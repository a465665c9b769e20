import {
  fieldOf,
  keyOf,
  type ItemChange,
  type ItemRow,
  type ItemRules,
  type Reference,
  type Registry,
} from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';
import type { Outsiders } from '../admit/outsiders.js';

/**
 * The changes that make editable items follow a rename. A shipped item is not rewritten, so the
 * check will name it, unless it has to give way. Where the old name goes to something new, a mention of it that the change itself
 * writes means the new thing; with `isMeant`, every mention in the change's items does.
 */
export function carryRenames(
  rules: ItemRules,
  before: Registry,
  after: Registry,
  changes: readonly ItemChange[],
  isMeant: boolean,
  newName: (reference: Reference) => string | undefined,
  outsiders: Pick<Outsiders, 'has' | 'givesWay'>,
): ItemChange[] {
  const written = new Set(changes.map(keyOf));
  const exists = ({ target, field }: Reference): boolean => {
    const object = after.object(target.name);
    return object !== undefined && (field === undefined || fieldOf(object, field) !== undefined);
  };
  const stood = (row: ItemRow, { target, field, path, at }: Reference): boolean => {
    const old = before.served(row);
    const there = (old ? rules.referencesOf(old, before) : []).filter(
      (each) => each.path.join() === path.join(),
    );
    const same = there.filter((each) => each.target.name === target.name && each.field === field);
    // Where names are swapped, a text holds both before and after, and only their places tell.
    const isSwapped = there.some((each) => newName(each) === (field ?? target.name));
    return same.some((each) => !isSwapped || each.at === at);
  };

  return after.list().flatMap((row) => {
    const layer = after.row(row, 'environment') === row ? 'environment' : 'package';
    if (layer === 'package' && !outsiders.givesWay(row)) return [];
    const change = (key: ItemKey, to: ItemChange['after']): ItemChange => ({
      type: key.type,
      name: key.name,
      layer,
      before: before.row(key, layer),
      after: to,
    });
    const isPinned = after.row(row, 'package') !== undefined || outsiders.has(row);
    const rewritten = rules.rewrite(
      row,
      (reference) => {
        const name = newName(reference);
        if (
          name === undefined ||
          (written.has(keyOf(row)) && exists(reference) && (isMeant || !stood(row, reference)))
        ) {
          return undefined;
        }
        if (reference.path[0] !== 'name') return name;
        const renamed = name + row.name.slice(reference.target.name.length);
        return isPinned || after.served({ type: row.type, name: renamed }) ? undefined : name;
      },
      after,
    );
    if (rewritten === row) return [];
    return rewritten.name === row.name
      ? [change(row, rewritten)]
      : [change(row, undefined), change(rewritten, rewritten)];
  });
}
