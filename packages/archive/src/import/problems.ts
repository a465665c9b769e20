import { ObjectsmithError } from '@objectsmith/core';

/** How many a refusal names. */
const NAMED = 500;

/** Gathers all that stands in an import's way, so that one refusal names it. */
export class Problems {
  readonly #sentences = new Map<string, string>();

  /** Of those with one `kind`, the first stands for all. */
  add(sentence: string, kind = sentence): void {
    if (this.#sentences.size <= NAMED && !this.#sentences.has(kind)) {
      this.#sentences.set(kind, sentence);
    }
  }

  refuseIfAny(): void {
    const problems = [...this.#sentences.values()];
    if (problems.length > NAMED) problems[NAMED] = 'There are more.';
    if (problems.length > 0) throw refusal(...problems);
  }
}

export function refusal(...problems: string[]): ObjectsmithError {
  const message = 'The archive does not fit this environment. Nothing was imported.';
  return new ObjectsmithError('RESOURCE_CONFLICT', message, { problems });
}
