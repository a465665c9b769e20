import type { Records } from '@objectsmith/engine';
import type { ChangeConflict } from '@objectsmith/spec';

/** How many a plan names. */
const NAMED = 20;

/** A record, and whether the caller may be told which. */
export interface Subject {
  object: string;
  id: string;
  isKnown: boolean;
}

export function nameOf({ object, id, isKnown }: Subject): string {
  return isKnown ? `The record ${id} of "${object}"` : `A record of "${object}"`;
}

/** A plan's conflicts, or its warnings: the first few, and how many there are. */
export class Remarks {
  readonly named: ChangeConflict[] = [];
  readonly #all = new Set<string>();

  constructor(private readonly records: Pick<Records, 'hiddenFields'>) {}

  get count(): number {
    return this.#all.size;
  }

  /** `clause` goes on from the record's name. It is given the names of the `concerned` fields that the caller may see. */
  add(subject: Subject, concerned: readonly string[], clause: (names: string) => string): void {
    const { object, id, isKnown } = subject;
    const key = `${object} ${id} ${clause('')}`;
    if (this.#all.has(key) || this.#all.add(key).size > NAMED) return;
    const hidden = concerned.length > 0 ? this.records.hiddenFields(object) : undefined;
    const fields = concerned.filter((name) => !hidden?.has(name));
    const names = fields.length > 0 ? `"${fields.join('" and "')}"` : 'a hidden field';
    const message = `${nameOf(subject)} ${clause(names)}.`;
    this.named.push({ object, id: isKnown ? id : undefined, fields, message });
  }
}
