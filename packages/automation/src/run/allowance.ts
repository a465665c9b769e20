import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { LIMITS, type Json } from '@objectsmith/spec';
import { RunLimit } from './signals.js';

const inMb = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

/**
 * What a run may still take. Steps and reads are counted anew after each call or pause, and the limits on the
 * whole run are tested before one. So the nodes that note down a call always have room.
 */
export class Allowance {
  #calls = 0;
  #steps = 0;
  #bytes = 0;
  #turns = 0;

  /** The calls and pauses that the run has come past. */
  get calls(): number {
    return this.#calls;
  }

  async step(): Promise<void> {
    if (++this.#steps > LIMITS.flowSteps) {
      throw new RunLimit(`A run takes at most ${LIMITS.flowSteps} steps between two calls.`);
    }
    if (++this.#turns % 100 === 0) await yieldToOthers();
  }

  read(result: Json): void {
    if ((this.#bytes += JSON.stringify(result).length) > LIMITS.bodyBytes) {
      throw new RunLimit(`A run reads at most ${inMb(LIMITS.bodyBytes)} between two calls.`);
    }
  }

  /** Refuses another call to a run that has made too many, or has read too much. */
  demandCall(readBytes: number): void {
    if (this.#calls >= LIMITS.flowCalls) {
      throw new RunLimit(`A run makes at most ${LIMITS.flowCalls} calls.`);
    }
    if (readBytes > LIMITS.flowBytes) {
      throw new RunLimit(`A run reads at most ${inMb(LIMITS.flowBytes)}.`);
    }
  }

  /** The same for another pause, after some that it has begun. */
  demandPause(begun: number, readBytes: number): void {
    if (begun >= LIMITS.flowPauses) {
      throw new RunLimit(`A run pauses at most ${LIMITS.flowPauses} times.`);
    }
    this.demandCall(readBytes);
  }

  called(): void {
    this.#calls++;
    this.#steps = this.#bytes = 0;
  }
}
