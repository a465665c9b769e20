import type { Feature, FunctionCaller } from '@objectsmith/feature';
import type { CommitParticipant, Part } from '@objectsmith/metadata-protocol';
import type { ItemRow } from '@objectsmith/registry';
import { issueAt, type Issue } from '@objectsmith/spec';
import { noSuchFunction } from './function-errors.js';

/** Finds the places in items that name a function which the config lacks. */
export class MissingFunctions {
  constructor(
    private readonly functions: FunctionCaller,
    private readonly features: readonly Feature[],
  ) {}

  /** Warns of them in the plan. They are no fault, since the code may be deployed after its package. */
  get participant(): CommitParticipant {
    const part: Part = {
      plan: (plan, { items }) => ({
        ...plan,
        warnings: [...plan.warnings, ...this.in(items.flatMap(({ after }) => after ?? []))],
      }),
      commit: () => Promise.resolve({}),
    };
    return { prepare: () => part };
  }

  in(rows: readonly ItemRow[]): Issue[] {
    return rows.flatMap((row) =>
      this.features
        .flatMap((feature) => [...(feature.functionsIn?.(row) ?? [])])
        .filter(({ name }) => !this.functions.has(name))
        .map(({ name, path }) => issueAt(row, path, 'missing_function', noSuchFunction(name))),
    );
  }
}
