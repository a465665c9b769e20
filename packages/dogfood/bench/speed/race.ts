import { median } from '../server.js';
import { Contestant, type Round } from './contestant.js';
import { OPERATIONS, type Subject } from './subject.js';

export interface Pace {
  rounds: number;
  seconds: number;
}

/** The figures of one subject, by the heading that each goes under. */
export type Figures = Record<string, string>;

/**
 * Measures subjects side by side. They take turns within each round, so that what else the machine
 * does falls on all alike. A figure is the median of the rounds, and a ratio the median of each
 * round's ratio to the first subject.
 */
export async function race(
  subjects: readonly Subject[],
  pace: Pace,
): Promise<Record<string, Figures>> {
  const entries: { contestant: Contestant; figures: Figures }[] = subjects.map((subject) => ({
    contestant: new Contestant(subject),
    figures: {},
  }));
  const inTurns = async <Result>(
    rivals: typeof entries,
    work: (contestant: Contestant) => Promise<Result>,
  ): Promise<Result[][]> => {
    const results = rivals.map((): Result[] => []);
    // The first round only warms up.
    for (let round = 0; round <= pace.rounds; round++) {
      for (const [at, { contestant }] of rivals.entries()) {
        results[at]?.push(await work(contestant));
      }
    }
    return results.map((each) => each.slice(1));
  };

  try {
    for (const { contestant } of entries) await contestant.enter();
    for (const operation of OPERATIONS) {
      const rivals = entries.filter(
        ({ contestant }) => contestant.subject.only?.includes(operation) ?? true,
      );
      if (rivals.length === 0) continue;
      const rounds = await inTurns(rivals, (each) => each.round(operation, pace.seconds));
      for (const [at, { figures }] of rivals.entries()) {
        figures[operation] = describe(rounds[at] ?? [], rounds[0] ?? []);
      }
      console.error(`${operation}: ${rivals.map(({ figures }) => figures[operation]).join(', ')}`);
    }
    for (const { contestant, figures } of entries) {
      figures.memory = `${contestant.peakMegabytes.toFixed(0)} MB`;
    }
    const restarts = await inTurns(entries, (each) => each.restart());
    for (const [at, { figures }] of entries.entries()) {
      figures.restart = `${median(restarts[at] ?? []).toFixed(2)} s`;
    }
    return Object.fromEntries(
      entries.map(({ contestant, figures }) => [contestant.subject.name, figures]),
    );
  } finally {
    for (const { contestant } of entries) await contestant.leave();
  }
}

function describe(rounds: readonly Round[], first: readonly Round[]): string {
  const rate = median(rounds.map(({ perSecond }) => perSecond));
  const ratio = median(
    rounds.map(({ perSecond }, at) => perSecond / (first[at]?.perSecond ?? NaN)),
  );
  const cpu = median(rounds.map(({ cpuMicroseconds }) => cpuMicroseconds));
  return `${rate.toFixed(0)}/s ×${ratio.toPrecision(2)} ${cpu.toFixed(0)}µs`;
}
