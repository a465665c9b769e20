import type { Definitions, Findings, Issue, JsonObject, StoredType } from '@objectsmith/spec';
import type { ItemRow } from '../item-row.js';
import type { Reference } from '../references/reference.js';
import type { Registry } from '../registry.js';

/** Where an item is checked. */
export interface CheckSetting {
  row: ItemRow;
  /** The snapshot that the change leads to. */
  registry: Registry;
  isWalled: boolean;
}

/** What the write path has to know of a type of item. Nothing here is optional, so that nothing is forgotten. */
export interface TypeRules<Definition> {
  /**
   * Every place in an item that names something. Checks, renames and copies all work from this. Only a
   * type whose meaning depends on other items asks for them, since its answer is then not kept.
   */
  references(definition: Definition, others: () => Registry): Iterable<Reference>;
  /** The faults that its shape and its references do not show. */
  check(definition: Definition, setting: CheckSetting): Findings;
  /** Whether an item has no effect, so that its faults harm nothing and are only warnings. */
  isIdle(definition: Definition): boolean;
  /**
   * How an item would run on or expose other tenants' records, if it would, as a clause. The row may
   * be malformed. `home` has the id and the slug of the tenant's organization.
   */
  reach(row: ItemRow, registry: Registry, home: readonly string[]): string | undefined;
  /** For a type whose items hold records: a body with only those that a tenant may see. */
  ownRecords: ((body: JsonObject, home: readonly string[]) => JsonObject) | null;
}

/** The rules of every built-in type. */
export type RulesByType = { [Type in keyof Definitions]: TypeRules<Definitions[Type]> } & Record<
  StoredType,
  TypeRules<JsonObject>
>;

export const RUNS_EVERYWHERE = "would run on every organization's records";

export const DECIDES_ACCESS = 'decides access in every organization';

/** Findings that have no warnings. */
export function onlyProblems(problems: Iterable<Issue> = []): Findings {
  return { problems: [...problems], warnings: [] };
}
