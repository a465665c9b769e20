import {
  keyOf,
  type ItemChange,
  type ItemRow,
  type ItemRules,
  type Reference,
  type Registry,
} from '@objectsmith/registry';
import { formerNamesOf, issueAt, type FieldDefinition, type Issue } from '@objectsmith/spec';
import { renamedOption, type Renames } from './renames.js';

/**
 * The changes that make editable items follow renamed options, and the mentions that cannot follow. Where an
 * old value goes to another option, a mention that the change itself writes means that option; with
 * `isMeant`, every mention in the change's items does.
 */
export function carryOptions(
  rules: ItemRules,
  [before, after]: readonly [Registry, Registry],
  changes: readonly ItemChange[],
  isMeant: boolean,
  renames: Renames,
): { carried: ItemChange[]; problems: Issue[] } {
  const written = new Set(changes.map(keyOf));
  const optionsOf = ({ target, field = '' }: Reference): NonNullable<FieldDefinition['options']> =>
    after.object(target.name)?.fields.get(field)?.options ?? [];
  function newValue(row: ItemRow, mention: Reference): string | undefined {
    const { option, path } = mention;
    const value = renamedOption(renames, mention);
    if (!written.has(keyOf(row))) return value;
    const options = optionsOf(mention);
    if (!options.some((each) => each.value === option)) {
      return value ?? options.find((each) => formerNamesOf(each).includes(option ?? ''))?.value;
    }
    if (!value) return undefined;
    const isShipped = after.row(row, 'environment') !== row;
    const old = isMeant || isShipped ? undefined : before.served(row);
    const stood = (old ? rules.optionsIn(old, before) : []).some(
      (each) =>
        each.option === option && each.at === mention.at && each.path.join() === path.join(),
    );
    return stood ? value : undefined;
  }

  const [carried, problems]: [ItemChange[], Issue[]] = [[], []];
  const rows =
    renames.options.size > 0 ? after.list() : changes.flatMap((key) => after.served(key) ?? []);
  for (const row of rows) {
    const isEditable = after.row(row, 'environment') === row;
    for (const mention of rules.optionsIn(row, after)) {
      const value = newValue(row, mention);
      if (value === undefined || (isEditable && !mention.isShared)) continue;
      // Words about a value that is gone are still found by its `renamedFrom`.
      if (mention.isLoose && !optionsOf(mention).some((each) => each.value === mention.option)) {
        continue;
      }
      const advice = isEditable ? 'Write the new value here.' : 'A shipped item cannot follow.';
      const message = `The option "${String(mention.option)}" becomes "${value}". ${advice}`;
      problems.push(issueAt(row, mention.path, 'invalid_rename', message));
    }
    const rewritten = isEditable
      ? rules.rewriteOptions(row, (mention) => newValue(row, mention), after)
      : row;
    if (rewritten === row) continue;
    carried.push({
      type: row.type,
      name: row.name,
      layer: 'environment',
      before: before.row(row, 'environment'),
      after: rewritten,
    });
  }
  return { carried, problems };
}
