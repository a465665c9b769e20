import { setAll, type SessionSettings } from './session-settings.js';
import { stepOf, type Step } from './step.js';

/** These cannot run in a transaction, so they name their schema and need no setting. */
const ALONE = /^(create|drop)( unique)? index concurrently /;

/**
 * A pooler hands each transaction to any of its sessions. So the settings travel with the statement that begins
 * one, in the same round trip, and end with it.
 */
export function withSettings(step: Step, settings: SessionSettings): Step[] {
  if (ALONE.test(step.text)) return [step];
  // The statements of one text are one transaction, which a `begin` among them keeps open.
  if (step.values.length === 0) {
    return [{ ...step, text: `${setAll('local', settings)};${step.text}` }];
  }
  // So are those of one round trip. There, `set local` would warn that no transaction is open.
  const calls = Object.keys(settings).map((name) => `set_config('${name}', ?, true)`);
  return [
    stepOf({ sql: `select ${calls.join()}`, params: Object.values(settings).map(String) }),
    step,
  ];
}
