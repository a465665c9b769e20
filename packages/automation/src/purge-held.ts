import type { ColumnEntry, StorageMap } from '@objectsmith/driver-sql';
import { Clues, type CommitContext, type CommitParticipant } from '@objectsmith/metadata-protocol';
import { isJsonObject, sameJson, toJson, type Json, type JsonObject } from '@objectsmith/spec';
import { storageAt } from './run/current-names.js';
import { currentValues, isLive } from './run/current-values.js';
import { RUNS, TRANSCRIPTS, type FlowRunRow } from './tables.js';
import { MAY_GO_ON } from './versions/flow-fates.js';

const BATCH = 200;

/** A purge destroys its values in the records that waiting and failed runs hold, too. */
export const purgeHeld: CommitParticipant = {
  prepare: (_context, { purge = [], purgesNoValues }) =>
    purge.length === 0 || purgesNoValues
      ? undefined
      : {
          async commit(context) {
            const columns = purge.filter((entry) => entry.kind === 'column');
            await new Scrubber(context, columns).scrub();
            return {};
          },
        },
};

class Scrubber {
  readonly #clues: Clues;

  constructor(
    private readonly context: CommitContext,
    private readonly gone: readonly ColumnEntry[],
  ) {
    this.#clues = new Clues({ engine: context.services.engine, snapshot: context.snapshot });
  }

  async scrub(): Promise<void> {
    const { store } = this.context;
    for (let [above, hasMore] = ['', true]; hasMore;) {
      const page = await store
        .table(RUNS)
        .page(
          { status: ['pending', ...MAY_GO_ON], id: { above } },
          { only: ['id', 'organizationId', 'version', 'work'], orderBy: ['id'], limit: BATCH },
        );
      const held = page.rows.filter(({ work }) => work !== null);
      for (const run of held) await this.#scrubWork(run);
      await this.#scrubTranscripts(held.map(({ id }) => id));
      [above, hasMore] = [page.rows.at(-1)?.id ?? above, page.hasMore];
    }
  }

  async #scrubWork(
    run: Pick<FlowRunRow, 'id' | 'organizationId' | 'version' | 'work'>,
  ): Promise<void> {
    const { store, snapshot } = this.context;
    const { id, organizationId, version, work } = run;
    if (!work) return;
    const stood = await storageAt(work.revision ?? version ?? snapshot.revision, store, snapshot);
    const object = work.object ?? stood.tables.get(work.tableId ?? '')?.object ?? '';
    const without = (record: JsonObject): JsonObject =>
      this.#without(record, stood, object, organizationId) as JsonObject;
    const rest = await this.#clues.settle(store, () => ({
      ...work,
      record: without(work.record),
      previous: work.previous && without(work.previous),
    }));
    if (!sameJson(toJson(rest), toJson(work))) {
      await store.table(RUNS).update({ id }, { work: rest });
    }
  }

  /** A part at a time, since each may be large. */
  async #scrubTranscripts(runId: string[]): Promise<void> {
    const { store, snapshot } = this.context;
    const parts = store.table(TRANSCRIPTS);
    for (const key of await parts.find({ runId }, { only: ['runId', 'part'] })) {
      for (const { revision, entries, organizationId } of await parts.find(key)) {
        const stood = await storageAt(revision, store, snapshot);
        const rest = await this.#clues.settle(store, () =>
          entries.map((entry) =>
            entry.object !== undefined && 'result' in entry
              ? {
                  ...entry,
                  result: this.#without(entry.result, stood, entry.object, organizationId),
                }
              : entry,
          ),
        );
        if (!sameJson(rest.map(toJson), entries.map(toJson))) {
          await parts.update(key, { entries: rest });
        }
      }
    }
  }

  /** A field that lives on in another column keeps its value, as that column would hold it. */
  #without(value: Json, stood: StorageMap, object: string, organizationId: string | null): Json {
    if (Array.isArray(value)) {
      return value.map((each) => this.#without(each, stood, object, organizationId));
    }
    const hit = stood
      .columnsOf(stood.tableOf(object)?.id ?? '')
      .filter((column) => isLive(column) && this.gone.some(({ id }) => id === column.id));
    if (hit.length === 0 || !isJsonObject(value)) return value;
    const storage = { then: stood, now: this.context.snapshot.storage };
    const carried = currentValues(storage, object, value, this.#clues.in(organizationId));
    return Object.fromEntries(
      Object.entries(value).flatMap(([name, held]): [string, Json][] => {
        const column = hit.find(({ field }) => field === name);
        if (!column) return [[name, held]];
        const isGone = this.gone.some(
          (each) => each.fieldId === column.fieldId && !each.superseded,
        );
        return isGone ? [] : [[name, carried[name] ?? null]];
      }),
    );
  }
}
