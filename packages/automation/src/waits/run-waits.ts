import { newId } from '@objectsmith/engine';
import type { AutomationOptions } from '../automation-options.js';
import type { Setting } from '../run/actor.js';
import { seal } from '../run/sealed.js';
import { sceneOf, type OpenWait, type Stage } from '../run/stage.js';
import { givenBy } from '../run/transcript.js';
import { RUNS, WAITS, type Given, type TranscriptEntry, type WaitRow } from '../tables.js';
import { cancelWaits } from './cancel-waits.js';

/** The nodes of a run that wait, by their places, and how many have waited so far. */
interface Waiting {
  waits: ReadonlyMap<number, OpenWait>;
  begun: number;
}

const COLUMNS = ['id', 'place', 'nodeId', 'nodeType', 'answer', 'answeredAt'] as const;

type Stored = Pick<WaitRow, (typeof COLUMNS)[number]>;

/** Keeps the stored waits of one run in step with its nodes, in one transaction. */
export class RunWaits {
  /** Those whose screens it has opened. */
  readonly asked = new Set<string>();
  #mayHaveRows: boolean;

  constructor(
    private readonly options: AutomationOptions,
    private readonly setting: Setting,
  ) {
    this.#mayHaveRows = setting.run.status !== 'pending';
  }

  /**
   * The answer that lets an idle run go on: the oldest that has come, or one that a node has at once. Without one,
   * all its waits are stored. The run stays locked, so whoever answers next finds it paused.
   */
  async nextAnswer(stage: Stage, waiting: Waiting): Promise<TranscriptEntry | undefined> {
    const rows = await this.keepOnly(waiting);
    const entry = (place: number, nodeId: string, given: Given): TranscriptEntry => ({
      ...{ nodeId, place, role: 'answer', at: new Date().toISOString() },
      ...given,
    });
    const [first] = rows
      .filter(({ answer }) => answer)
      .sort(
        (a, b) => String(a.answeredAt).localeCompare(String(b.answeredAt)) || a.place - b.place,
      );
    if (first?.answer) {
      await stage.transaction.table(WAITS).delete({ id: first.id });
      return entry(first.place, first.nodeId, first.answer);
    }
    for (const [place, wait] of waiting.waits) {
      if (rows.some((row) => row.place === place)) continue;
      const given = await this.#open(stage, place, wait);
      if (given) return entry(place, wait.step.nodeId, given);
    }
    return undefined;
  }

  /** Ends the stored waits for which no node waits any more, and gives the others. */
  async keepOnly({ waits, begun }: Waiting): Promise<Stored[]> {
    if (!this.#mayHaveRows || begun === 0) return [];
    const { run, transaction } = this.setting;
    await this.#lock();
    const rows = await transaction.table(WAITS).find({ runId: run.id }, { only: COLUMNS });
    const isOpen = ({ place, nodeId, nodeType }: Stored): boolean =>
      waits.get(place)?.step.nodeId === nodeId && waits.get(place)?.step.nodeType === nodeType;
    const id = rows.filter((row) => !isOpen(row)).map((row) => row.id);
    if (id.length > 0) {
      await this.#cancel({ id }, 'Another branch of its run has failed.');
      await transaction.table(WAITS).delete({ id });
    }
    return rows.filter(isOpen);
  }

  /** For a run that ends. One that may be retried keeps the answers that it has not taken in. */
  async close(reason: string, { mayRetry }: { mayRetry: boolean }): Promise<void> {
    if (!this.#mayHaveRows) return;
    const { run, transaction } = this.setting;
    await this.#lock();
    await this.#cancel({ runId: [run.id] }, reason);
    if (!mayRetry) await transaction.table(WAITS).delete({ runId: run.id });
  }

  /** Stores a wait, unless its node fails or has its answer at once. */
  async #open(stage: Stage, place: number, wait: OpenWait): Promise<Given | undefined> {
    const { run, transaction, snapshot } = stage;
    const { id: runId, organizationId, flow } = run;
    const { cipher, openWaits } = this.options;
    const id = newId();
    const given = await givenBy(() =>
      transaction.savepoint(async () => {
        const opening = await wait.open({ ...sceneOf(stage), waitId: id });
        if ('answer' in opening) return [opening.answer];
        const { about = wait.subject, dueAt, userId = null, signal = null, detail } = opening;
        if (organizationId !== null) await openWaits.add(transaction, organizationId, 1);
        await transaction.table(WAITS).insert([
          {
            ...{ id, organizationId, runId, flow, place, userId, signal },
            nodeId: wait.step.nodeId,
            nodeType: wait.step.nodeType,
            tableId: (about && snapshot.storage.tableOf(about.object)?.id) ?? null,
            recordId: about?.id ?? null,
            detail: detail === undefined ? null : seal(cipher, detail, runId),
            createdAt: new Date().toISOString(),
            dueAt: dueAt?.toISOString() ?? null,
            answer: null,
            answeredAt: null,
          },
        ]);
        this.#mayHaveRows = true;
        if (userId !== null) this.asked.add(userId);
        return null;
      }),
    );
    if (!('result' in given)) return given;
    return Array.isArray(given.result) ? { result: given.result[0] ?? null } : undefined;
  }

  async #lock(): Promise<void> {
    const { run, transaction } = this.setting;
    if (!transaction.hasRowLocks) return;
    await transaction.table(RUNS).first({ id: run.id }, { only: ['id'], lock: 'change' });
  }

  #cancel(which: Parameters<typeof cancelWaits>[2], reason: string): Promise<void> {
    const { transaction, snapshot } = this.setting;
    const { engine } = this.options;
    return cancelWaits(this.options, { transaction, snapshot, engine, reason }, which);
  }
}
