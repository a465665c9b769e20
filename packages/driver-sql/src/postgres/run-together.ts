import { setImmediate as letThemWork } from 'node:timers/promises';
import { LASTING, type Read, type Write } from '../connection.js';
import type { Link } from '../server/link.js';
import type { Common, Member } from './member.js';

/** One member's wait, as for a unique value that an import has taken, holds up the others for no longer than this. */
const IMPATIENT: Write = {
  sql: 'set local statement_timeout = 200',
  params: [],
  version: LASTING,
  mayWait: true,
};

/**
 * Runs the work of several writes side by side in an open transaction. Their reads share round trips, and their
 * changes travel with the commit. Whoever waits for anything but the database is left behind.
 */
export async function runTogether(
  link: Link,
  members: readonly Member[],
  opening: Read,
): Promise<void> {
  const common: Common = {
    opening: { statement: opening, rows: await link.rows(opening) },
    holders: new Map(),
  };
  await link.run(IMPATIENT);
  for (const member of members) member.start(common);
  let writes: Write[];
  try {
    for (;;) {
      await letThemWork();
      const questions = members.flatMap(({ question }) => question ?? []);
      if (questions.length === 0) break;
      const replies = await link.sendAll(questions.map(({ statement }) => statement));
      for (const [at, question] of questions.entries()) question.answer(replies[at]?.rows);
    }
  } finally {
    writes = members.flatMap((member) => member.finish());
  }
  for (const write of writes) await link.run({ ...write, mayWait: true });
}
