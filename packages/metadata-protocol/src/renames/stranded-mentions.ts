import {
  fieldOf,
  keyOf,
  type ItemChange,
  type ItemRules,
  type Reference,
  type Registry,
} from '@objectsmith/registry';
import { issueAt, type Issue } from '@objectsmith/spec';

/**
 * The mentions that a rename would quietly point at other values, because their name lives on: in a
 * shipped item, which cannot follow, or of something that is removed to free its name. `renamedIn`
 * gives the renames among the peers of what a reference names.
 */
export function strandedMentions(
  rules: ItemRules,
  existed: (reference: Reference) => boolean,
  after: Registry,
  changes: readonly ItemChange[],
  renamedIn: (reference: Reference) => ReadonlyMap<string, string> | undefined,
): Issue[] {
  const written = new Set(changes.map(keyOf));
  const nameOf = ({ target, field }: Reference): string => field ?? target.name;
  return after.list().flatMap((row) => {
    const references = rules.referencesOf(row, after);
    return references.flatMap((reference) => {
      const [renamed, name] = [renamedIn(reference), nameOf(reference)];
      const object = renamed && after.object(reference.target.name);
      if (!object || (reference.field !== undefined && !fieldOf(object, name))) return [];
      const at = (message: string): Issue[] => [
        issueAt(row, reference.path, 'invalid_rename', `"${name}" ${message}`),
      ];
      if (renamed.has(name)) {
        const isStuck = !written.has(keyOf(row)) && after.row(row, 'environment') !== row;
        return isStuck
          ? at(`becomes "${String(renamed.get(name))}", and a shipped item cannot follow.`)
          : [];
      }
      const heir = [...renamed].find(([, to]) => to === name)?.[0];
      const givesWay = reference.isLoose && after.row(row, 'environment') === row;
      if (heir === undefined || givesWay || !existed(reference)) return [];
      const meansHeir =
        written.has(keyOf(row)) &&
        !references.some((other) => renamedIn(other) === renamed && nameOf(other) === heir);
      return meansHeir ? [] : at(`is removed, and "${heir}" takes its name. Remove this mention.`);
    });
  });
}
