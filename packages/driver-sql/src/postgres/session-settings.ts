import { silenceMs } from '../server/link.js';
import { POSTGRES_SYNTAX } from './postgres-syntax.js';

/** Values of PostgreSQL's settings, by name. */
export type SessionSettings = Readonly<Record<string, string | number>>;

/** Every setting that an answer depends on. */
export function sessionSettings(schema: string | undefined, timeoutMs: number): SessionSettings {
  return {
    statement_timeout: timeoutMs,
    idle_in_transaction_session_timeout: silenceMs(timeoutMs),
    standard_conforming_strings: 'on',
    extra_float_digits: 3,
    timezone: 'UTC',
    datestyle: 'ISO',
    // Compiling a filter of many conditions takes far longer than running it.
    jit: 'off',
    ...(schema !== undefined && { search_path: POSTGRES_SYNTAX.quote(schema) }),
  };
}

/** The statements that make settings for the `session` or, as `local`, for the open transaction. */
export function setAll(scope: 'session' | 'local', settings: SessionSettings): string {
  return Object.entries(settings)
    .map(([name, value]) => `set ${scope} ${name} = ${value}`)
    .join(';');
}
