import { ObjectsmithError, OPERATION_FLAGS, remember, type Operation } from '@objectsmith/core';
import { and, column, oneOf, or, type Predicate } from '@objectsmith/driver-sql';
import { didYouMean, type Json } from '@objectsmith/spec';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import type { Standing } from './standing.js';

/** The records on a standing's side of the wall. */
export function wallOf({ organizationIds }: Standing): Predicate {
  return organizationIds === undefined || oneOf(column('organization_id'), organizationIds);
}

/** What one caller may do with one object. Every read and write of records asks this. */
export class Policy {
  readonly #rows = new Map<Operation, Predicate>();

  constructor(
    readonly model: ObjectModel,
    readonly standings: readonly Standing[],
  ) {}

  /** The stored records open to an operation: object permission, wall, sharing model and row rules. */
  rows(operation: Exclude<Operation, 'create'>): Predicate {
    return remember(this.#rows, operation, () =>
      or(
        ...this.permitted(operation).map((standing) =>
          and(wallOf(standing), standing.sharing(operation), standing.rules(operation, 'using')),
        ),
      ),
    );
  }

  /** The standings that allow an operation. */
  permitted(operation: keyof typeof OPERATION_FLAGS): Standing[] {
    return this.standings.filter(({ permission }) => permission[OPERATION_FLAGS[operation]]);
  }

  /** The standing that judges the records of one organization. */
  standingIn(organizationId: Json | undefined): Standing | undefined {
    return this.standings.find(
      ({ organizationIds }) => organizationIds?.some((id) => id === organizationId) ?? true,
    );
  }

  /** Refuses an operation that no standing allows. With no organization in scope, reads are just empty. */
  demand(
    operation: keyof typeof OPERATION_FLAGS,
    standings: readonly Standing[] = this.standings,
  ): void {
    if (standings.some(({ permission }) => permission[OPERATION_FLAGS[operation]])) return;
    if (standings.length === 0 && operation === 'read') return;
    const reason =
      standings.length === 0
        ? 'without an active organization'
        : (standings[0]?.limit ?? `without "${OPERATION_FLAGS[operation]}"`);
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `You cannot ${operation} records of "${this.model.name}" ${reason}.`,
    );
  }

  /** A field that the caller named. One that is hidden in any of the standings is refused. */
  field(
    name: string,
    standings: readonly Standing[],
    unknown: 'INVALID_FIELD' | 'INVALID_SORT' = 'INVALID_FIELD',
  ): FieldModel {
    const { model } = this;
    const isHidden = (each: string): boolean => standings.some(({ hidden }) => hidden.has(each));
    const field = model.allFields.get(name);
    if (!field) {
      const hint = didYouMean(
        name,
        [...model.allFields.keys()].filter((each) => !isHidden(each)),
      );
      throw new ObjectsmithError(unknown, `"${model.name}" has no field "${name}".${hint}`, {
        field: name,
      });
    }
    if (!isHidden(name)) return field;
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `The field "${name}" of "${model.name}" is hidden from you.`,
      { field: name },
    );
  }
}
