import { ObjectsmithError } from '@objectsmith/core';

/** How much each organization may have. `Infinity` is no limit. */
export interface Limit {
  /** Absent where the default holds. */
  each: number | undefined;
  /** By the id of an organization. */
  exceptions: ReadonlyMap<string, number>;
}

/** Reads `5000`, `off`, or either with exceptions, as in `5000, org_1=off, org_2=80000`. Gives nothing for other text. */
export function parseLimit(text: string): Limit | undefined {
  const amounts = new Map<string, number>();
  for (const entry of text.split(',').filter((each) => each.trim() !== '')) {
    const [, id = '', amount] =
      /^\s*(?:([^\s=]+)\s*=\s*)?(off|[1-9]\d{0,14})\s*$/.exec(entry) ?? [];
    if (amount === undefined || amounts.has(id)) return undefined;
    amounts.set(id, amount === 'off' ? Infinity : Number(amount));
  }
  const each = amounts.get('');
  amounts.delete('');
  return { each, exceptions: amounts };
}

/** The refusal of an organization that is at a limit. */
export function overLimit(message: string, retryAfter: number): ObjectsmithError {
  return new ObjectsmithError('RATE_LIMITED', message, { retryAfter });
}
