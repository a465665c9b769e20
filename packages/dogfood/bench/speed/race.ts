import { median } from '../server.js';
import { Contestant, type Cost } from './contestant.js';
import type { Operation, Subject } from './subject.js';

export interface Pace {
  rounds: number;
  seconds: number;
  operations: readonly Operation[];
  /** Gives the server's processor time in place of the time that passed. */
  cpu?: boolean;
}

/** The figures of one subject, by the heading that each goes under. */
export type Figures = Record<string, string>;

interface Entry {
  contestant: Contestant;
  figures: Figures;
}

/**
 * Measures subjects side by side. They take turns within each round, so that what else the machine
 * does falls on all alike. A figure is the median of the rounds, and a ratio the median of each
 * round's ratio to the first subject.
 */
export async function race(
  subjects: readonly Subject[],
  pace: Pace,
): Promise<Record<string, Figures>> {
  const entries = subjects.map((subject): Entry => ({
    contestant: new Contestant(subject),
    figures: {},
  }));

  async function inTurns(
    heading: string,
    rivals: readonly Entry[],
    work: (contestant: Contestant) => Promise<Cost>,
    describe: (seconds: number, ratio: number) => string,
  ): Promise<void> {
    const times = rivals.map((): number[] => []);
    for (let round = 0; round <= pace.rounds; round++) {
      for (const [at, { contestant }] of rivals.entries()) {
        const { seconds, cpuSeconds } = await work(contestant);
        // The first round only warms up.
        if (round > 0) times[at]?.push(pace.cpu ? cpuSeconds : seconds);
      }
    }
    for (const [at, { figures }] of rivals.entries()) {
      const own = times[at] ?? [];
      const ratios = own.map((seconds, round) => seconds / (times[0]?.[round] ?? NaN));
      figures[heading] = describe(median(own), median(ratios));
    }
    console.error(`${heading}: ${rivals.map(({ figures }) => figures[heading]).join(', ')}`);
  }

  try {
    for (const { contestant } of entries) await contestant.enter();
    for (const operation of pace.operations) {
      const rivals = entries.filter(
        ({ contestant }) => contestant.subject.only?.includes(operation) ?? true,
      );
      if (rivals.length === 0) continue;
      await inTurns(
        operation,
        rivals,
        (each) => each.round(operation, pace.seconds),
        (seconds, ratio) =>
          `${pace.cpu ? `${(seconds * 1e6).toFixed(0)} µs` : `${(1 / seconds).toFixed(0)}/s`} ${timesOf(1 / ratio)}`,
      );
    }
    const least = entries[0]?.contestant.peakMegabytes ?? NaN;
    for (const { contestant, figures } of entries) {
      const peak = contestant.peakMegabytes;
      figures.memory = `${peak.toFixed(0)} MB ${timesOf(peak / least)}`;
    }
    await inTurns(
      'restart',
      entries,
      (each) => each.restart(),
      (seconds, ratio) => `${seconds.toFixed(2)} s ${timesOf(ratio)}`,
    );
    return Object.fromEntries(
      entries.map(({ contestant, figures }) => [contestant.subject.name, figures]),
    );
  } finally {
    for (const { contestant } of entries) await contestant.leave();
  }
}

function timesOf(ratio: number): string {
  return `×${ratio.toFixed(2)}`;
}
