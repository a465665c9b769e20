import { createHash } from 'node:crypto';
import { isWalled, ObjectsmithError, UTC, type Access, type Caller } from '@objectsmith/core';
import type { Engine, Environment, ObjectDescription } from '@objectsmith/engine';
import type { Keep, Receipt } from '@objectsmith/feature';
import {
  LIMITS,
  type ImportOptions,
  type ImportProgress,
  type ImportResult,
  type MappingDefinition,
} from '@objectsmith/spec';
import { DiskIndex } from '../files/disk-index.js';
import { RowQueue } from '../files/row-queue.js';
import { Spool } from '../files/spool.js';
import { presetOptions } from '../mappings/preset.js';
import type { Slots } from '../slots.js';
import type { TranslatedNames } from '../translated-names.js';
import { checkCells } from './check-cells.js';
import { withOpenNumbers } from './kept-numbers.js';
import { surveyFile, type Survey } from './survey-file.js';
import { warnOfTwins } from './warn-of-twins.js';
import { Warnings } from './warnings.js';
import { writeRows } from './write-rows.js';

/** About what a record's system fields and index entries take. */
const ROW_BYTES = 400;

/** A file to import. */
export interface ImportJob {
  object: string;
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** If the number of bytes is known, a file that is too large is refused unread. */
  size?: number;
  options?: ImportOptions;
  /** Is first called when the last byte has arrived. */
  onProgress?: (progress: ImportProgress) => void;
  /** Stops the import, which then stores nothing. */
  signal?: AbortSignal;
  receipt?: Receipt;
  changeId?: string;
}

interface Importer {
  environment: Environment;
  engine: Engine;
  slots: Slots;
  caller: Caller;
  /** The stored mapping that the job's options name. */
  mapping: MappingDefinition | undefined;
  names: TranslatedNames;
}

/** Ends a transaction without storing it. It has no result if the object changed after the survey. */
class Undo extends Error {
  constructor(readonly result?: ImportResult) {
    super('The import is rolled back.');
  }
}

/**
 * Imports a file in three steps, each with memory that does not grow with it: to disk, through once to
 * settle and check its columns, and then into the engine. Only the last one is a transaction.
 */
export async function importRecords(importer: Importer, job: ImportJob): Promise<ImportResult> {
  const { engine, caller, mapping, names } = importer;
  const { options: asked = {}, receipt } = job;
  const given = mapping ? presetOptions(mapping, asked) : asked;
  const describe = (): ObjectDescription =>
    withOpenNumbers(admit(engine.records(caller).describe(job.object), given), given);
  const ownZone = engine.zoneOf(describe().organizationId ?? null);
  // Where nobody has chosen a zone, the survey warns that it assumes UTC.
  const options = { ...given, timeZone: given.timeZone ?? (ownZone === UTC ? undefined : ownZone) };
  if ((job.size ?? 0) > LIMITS.importBytes) throw fileTooLarge();
  return importer.slots.use(importer.caller, () =>
    Spool.use(async (file) => {
      const hash = receipt && createHash('sha256');
      for await (const bytes of job.bytes) {
        if (file.size + bytes.length > LIMITS.importBytes) throw fileTooLarge();
        await file.append(bytes);
        hash?.update(bytes);
      }
      const onRead = (done: number): void =>
        report(job, { phase: 'reading', done, total: file.size });
      async function attempt(keep?: Keep<ImportResult>): Promise<ImportResult> {
        const result = await Spool.use(async (spool) => {
          const queue = new RowQueue(spool);
          const survey = await surveyFile({
            file,
            queue,
            object: describe(),
            options,
            mapping,
            names,
            onRead,
          });
          const refusal =
            options.dryRun || options.skipErrors ? undefined : await checkCells(survey, queue);
          return refusal ?? store(importer, { ...job, options, keep }, survey, queue);
        });
        return result ?? attempt(keep);
      }
      return receipt ? receipt.once(attempt, hash?.digest('hex')) : attempt();
    }),
  );
}

/** A dry run is the real one, rolled back. The work keeps nothing outside itself, so it can be run again. */
async function store(
  { environment, engine, caller }: Importer,
  job: ImportJob & { keep: Keep<ImportResult> | undefined },
  survey: Survey,
  queue: RowQueue,
): Promise<ImportResult | undefined> {
  const { dryRun, skipErrors = false, treatAsHistorical, writeMode } = job.options ?? {};
  const onWritten = (done: number): void =>
    report(job, { phase: 'writing', done, total: survey.total });
  onWritten(0);
  try {
    return await environment.write(
      async (transaction, snapshot) => {
        // Two imports that each find no match would both create the record, or both keep a number.
        const isShared = snapshot.registry.object(job.object)?.tenanted === false;
        const homes = isShared ? [null] : homesOf(survey, environment.accessOf(caller, snapshot));
        for (const home of survey.keys.length > 0 || treatAsHistorical ? homes : []) {
          await transaction.takeTurn(`import ${job.object}`, home);
        }
        const historical = treatAsHistorical ? job.object : undefined;
        const records = engine.recordsWithin(caller, transaction, snapshot, {
          cause: {
            kind: 'import',
            changeId: job.changeId,
            keyId: environment.accessOf(caller, snapshot).key?.id,
          },
          historical,
          keepsCreation: true,
        });
        const object = withOpenNumbers(records.describe(job.object), { treatAsHistorical });
        if (JSON.stringify(object) !== JSON.stringify(survey.object)) throw new Undo();
        const warnings = new Warnings();
        const twins = dryRun ? await warnOfTwins(records, survey, queue) : undefined;
        if (twins) warnings.warn(twins);
        const writing = {
          records,
          survey,
          writeMode,
          isWalled: isWalled(environment.tenancy.posture),
          warn: warnings.warn,
        };
        const tally = await Spool.use((spool) =>
          writeRows({ ...writing, notes: new DiskIndex(spool) }, queue, onWritten),
        );
        const result = tally.result(warnings.messages, skipErrors);
        if (dryRun || (result.errors > 0 && !skipErrors)) throw new Undo(result);
        return job.keep ? job.keep(transaction, result) : result;
      },
      {
        long: { bytes: queue.end + survey.total * ROW_BYTES },
        party: environment.partyOf(caller),
        isHopeful: !dryRun && !skipErrors,
      },
    );
  } catch (error) {
    if (error instanceof Undo) return error.result;
    throw error;
  }
}

/** The organizations in which a file's rows may be, always in the same order. */
function homesOf({ object, columns }: Survey, { scope }: Access): (string | null)[] {
  const namesHomes = columns.some(({ field }) => field.name === 'organization_id');
  return namesHomes
    ? scope.map(({ organizationId }) => organizationId).sort()
    : [object.organizationId ?? null];
}

function report({ signal, onProgress }: ImportJob, progress: ImportProgress): void {
  signal?.throwIfAborted();
  onProgress?.(progress);
}

/** Refuses, before any byte is taken, a caller who could store no row. */
function admit(object: ObjectDescription, options: ImportOptions): ObjectDescription {
  const { writeMode = 'upsert', treatAsHistorical } = options;
  const needed = { upsert: ['create', 'edit'], insert: ['create'], update: ['edit'] }[writeMode];
  if (!needed.some((operation) => object.allows.includes(operation))) {
    const message = `You cannot ${needed.join(' or ')} records of "${object.name}".`;
    throw new ObjectsmithError('PERMISSION_DENIED', message);
  }
  if (treatAsHistorical && !object.modifiesAll) {
    const message = `"treatAsHistorical" takes "modifyAllRecords" on "${object.name}".`;
    throw new ObjectsmithError('PERMISSION_DENIED', message);
  }
  return object;
}

function fileTooLarge(): ObjectsmithError {
  return new ObjectsmithError(
    'PAYLOAD_TOO_LARGE',
    `A file to import is at most ${LIMITS.importBytes / 1024 / 1024} MB. Split it.`,
  );
}
