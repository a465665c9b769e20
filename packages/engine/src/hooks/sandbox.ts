import { createRequire } from 'node:module';
import { LIMITS, type HookContext, type JsonObject } from '@objectsmith/spec';
import { Pool, Thread, Turns, type Party } from '@objectsmith/turns';

/** One organization gets two of them. */
const THREADS = 3;

/** How a body ended: with the input as it left it, by throwing, or at a cap. */
export type BodyOutcome = { input: JsonObject } | { thrown: string } | { failed: string };

/** A body, and its context as JSON. The answer is its outcome as JSON. */
export interface BodyCall {
  source: string;
  context: string;
}

/** A thread is told these, so that it starts without loading the schemas. */
export interface SandboxLimits {
  milliseconds: number;
  bytes: number;
}

/** Runs hook bodies off the event loop. Organizations take turns, and a body has its thread to itself until it ends. */
export class Sandbox {
  readonly #threads = new Pool(startThread, new Turns(THREADS));

  run(party: Party, source: string, context: HookContext): Promise<BodyOutcome> {
    return this.#threads.use(party, async (thread) => {
      const text = await thread.call({ source, context: JSON.stringify(context) });
      return JSON.parse(text) as BodyOutcome;
    });
  }

  close(): Promise<void> {
    return this.#threads.close();
  }
}

function startThread(): Thread<BodyCall, string> {
  const limits: SandboxLimits = { milliseconds: LIMITS.hookMs, bytes: LIMITS.hookBytes };
  return new Thread(createRequire(import.meta.url).resolve('#sandbox-thread'), limits);
}
