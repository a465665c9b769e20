import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { ObjectsmithError } from '@objectsmith/core';
import type { Row, RowQueue } from '../files/row-queue.js';
import { RowWriter, type Writing } from './row-writer.js';
import { blamed, Tally } from './tally.js';

/** How long rows are written before other requests get a turn. */
const TURN_MS = 5;

/** How often the rows that point at later rows are tried: the depth of a tree that is listed leaves first. */
const ROUNDS = 32;

/**
 * Writes a surveyed file. A row that points at a record of its own object which is not there yet goes
 * back into the queue, and is tried again while other rows still succeed.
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

  let turnStarted = performance.now();
  let [from, to] = survey.stretch;
  for (let round = 1, isLast = false; from < to; round++) {
    const writer = new RowWriter(writing);
    const next = queue.end;
    let progressed = false;
    for await (const rows of queue.batches(from, to)) {
      const waiting: Row[] = [];
      for (const row of await writer.prepare(rows.filter((each) => each.row <= survey.total))) {
        const outcome = await writer.write(row);
        if (typeof outcome === 'string') {
          tally.passed(row, outcome);
          progressed = true;
        } else if (!isLast && pointsAhead(outcome)) waiting.push(row.row);
        else tally.failed(row, outcome);
        if (performance.now() - turnStarted < TURN_MS) continue;
        await yieldToOthers();
        onWritten(tally.done);
        turnStarted = performance.now();
      }
      await queue.push(waiting);
    }
    [from, to] = [next, queue.end];
    isLast = !progressed || round + 1 >= ROUNDS;
  }
  onWritten(tally.done);
  return tally;
}
