import { quoted } from '@objectsmith/cells';
import { unreadable } from '../files/unreadable.js';

/** A cell, to point at in a message. */
export interface Sighting {
  text: string;
  place: string;
}

/** What a column's cells say about a choice between two ways to read them. */
export class TwoReadings<Choice extends string> {
  /** The first cell that both ways read, and differently. */
  ambiguous: Sighting | undefined;
  readonly #proofs = new Map<Choice, Sighting>();

  constructor(
    private readonly option: 'dateOrder' | 'decimal',
    private readonly choices: readonly [Choice, Choice],
  ) {}

  /** Takes note of what a cell gives in each way, in the order of the choices. */
  note(first: unknown, second: unknown, sighting: () => Sighting): void {
    if (first === second) return;
    if (first !== undefined && second !== undefined) this.ambiguous ??= sighting();
    else {
      const choice = this.choices[first === undefined ? 1 : 0];
      if (!this.#proofs.has(choice)) this.#proofs.set(choice, sighting());
    }
  }

  /** The one way in which some cell must be read. A column that needs both is refused. */
  proven(column: string): Choice | undefined {
    const proofs = [...this.#proofs];
    if (proofs.length <= 1) return proofs[0]?.[0];
    const cells = proofs.map(([way, { text, place }]) => `${quoted(text)} in ${place} is ${way}`);
    throw this.#refusal(column, `is written in two ways: ${cells.join(', and ')}`);
  }

  /** The refusal of a column that nothing settles. */
  unsettled(column: string, { text, place }: Sighting): Error {
    return this.#refusal(column, `can be read in two ways, such as ${quoted(text)} in ${place}`);
  }

  #refusal(column: string, reason: string): Error {
    const { option, choices } = this;
    return unreadable(
      `The column ${quoted(column)} ${reason}. Set "${option}" to ${choices.join(' or ')}.`,
      { option, column },
    );
  }
}
