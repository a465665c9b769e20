import type { Fragment } from '../connection.js';

/** A statement as PostgreSQL takes it. */
export interface Step {
  text: string;
  values: (string | null)[];
  version: Fragment['version'];
  needsOwnPlan: boolean;
  /** Empty for one that is not kept. */
  name: string;
  /** Whether the session has it under that name already. */
  isPrepared: boolean;
}

/** Numbers the marks. A number's mark gets a type, or else 1.5 could not be compared with a count. */
export function stepOf({ sql, params, version, needsOwnPlan = false }: Fragment): Step {
  let at = 0;
  const mark = (): string => {
    const value = params[at++];
    if (typeof value !== 'number') return `$${at}`;
    return `$${at}::${Number.isSafeInteger(value) ? 'int8' : 'float8'}`;
  };
  return {
    text: params.length === 0 ? sql : sql.replaceAll('?', mark),
    values: params.map(textOf),
    version,
    needsOwnPlan,
    name: '',
    isPrepared: false,
  };
}

/** PostgreSQL's text cannot hold NUL. No record does, but a message or an id that is asked for may. */
function textOf(value: Fragment['params'][number] | undefined): string | null {
  if (value === null || value === undefined) return null;
  const text = String(value);
  return text.includes('\0') ? text.replaceAll('\0', '\uFFFD') : text;
}
