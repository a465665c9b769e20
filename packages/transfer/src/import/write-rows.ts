import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { foldName } from '@objectsmith/cells';
import { chunks, ObjectsmithError, present } from '@objectsmith/core';
import type { RowQueue } from '../files/row-queue.js';
import { KeptNumbers } from './kept-numbers.js';
import type { ReadRow } from './read-row.js';
import { textsIn } from './row-lookups.js';
import { RowImporter } from './row-importer.js';
import type { Writing } from './writing.js';
import { blamed, Tally } from './tally.js';
import { WaitingRows } from './waiting-rows.js';

/** How long rows are written before other requests get a turn. */
const TURN_MS = 5;

/** How many rows are tried at once. */
const TOGETHER = 500;

/**
 * Writes a surveyed file. A row that points at a record of its own object which is not there yet waits,
 * and is tried again when that is written, so a tree may be of any depth and in any order.
 */
export async function writeRows(
  writing: Writing,
  queue: RowQueue,
  onWritten: (rows: number) => void,
): Promise<Tally> {
  const { survey } = writing;
  const tally = new Tally(survey);
  const ownLinks = survey.object.fields.filter(({ reference }) => reference === survey.object.name);
  const pointsAhead = (refusal: ObjectsmithError): boolean =>
    blamed(refusal).some(
      ({ field, code }) =>
        code === 'reference_not_found' && ownLinks.some(({ name }) => name === field),
    );

  const numbers = new KeptNumbers(writing);
  const writer = new RowImporter(writing, numbers);
  const waiting = new WaitingRows(queue, writing.notes);
  let turnStarted = performance.now();

  async function letOthersIn(): Promise<void> {
    if (performance.now() - turnStarted < TURN_MS) return;
    await yieldToOthers();
    onWritten(tally.done);
    turnStarted = performance.now();
  }

  /** Whether the row is done with, for good or bad. */
  async function settle(row: ReadRow, isLastTry: boolean): Promise<boolean> {
    await letOthersIn();
    const outcome = await writer.write(row);
    if (!(outcome instanceof ObjectsmithError)) {
      tally.passed(row, outcome);
      waiting.wake(outcome.names);
    } else if (isLastTry || !pointsAhead(outcome)) tally.failed(row, outcome);
    else return false;
    return true;
  }

  await numbers.reserve(queue, letOthersIn);
  for await (const rows of queue.batches(...survey.stretch)) {
    const batch = await writer.prepare(rows.filter((each) => each.row <= survey.total));
    for (const some of chunks(batch, TOGETHER)) {
      await letOthersIn();
      const areCreated = await writer.createAll(some);
      for (const row of some) {
        if (areCreated) tally.passed(row, { action: 'created' });
        else if (!(await settle(row, false))) {
          const names = ownLinks.flatMap(({ name }) => textsIn(row.values.get(name)));
          await waiting.add(row.row, names.map(foldName));
        }
      }
    }
  }
  // A hook may have made a record that woke nobody, so the rows that are left fail only once a try of all brings nothing.
  for (let isLastTry = false, isOver = false; !isOver;) {
    const [triesAll, done] = [!waiting.hasWoken, tally.done];
    // An empty batch makes the writer forget which names it has not found.
    if (triesAll) await writer.prepare([]);
    for await (const batch of waiting.take()) {
      for (const row of await writer.prepare([...batch.keys()])) {
        if (await settle(row, isLastTry)) waiting.end(present(batch.get(row.row), 'the ticket'));
      }
    }
    isOver = isLastTry;
    isLastTry = triesAll && tally.done === done;
  }
  onWritten(tally.done);
  return tally;
}
