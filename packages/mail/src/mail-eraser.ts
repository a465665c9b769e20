import type { Where } from '@objectsmith/driver-sql';
import type { Eraser, Erasure } from '@objectsmith/feature';
import { MAILS, type MailRow } from './tables.js';

const BATCH = 500;

/** Mail names its recipient by address, since an invited person has no account. */
export const mailEraser: Eraser = {
  member: (erasure) =>
    eraseMail(erasure, { organizationId: erasure.organizationId, recipient: erasure.user.email }),
  async accounts(erasure) {
    for (const { email } of erasure.users) await eraseMail(erasure, { recipient: email });
  },
};

async function eraseMail(erasure: Erasure, where: Where<MailRow>): Promise<void> {
  for (let erased = BATCH; erased === BATCH;) {
    erased = await erasure.batch(async (transaction) => {
      const mails = transaction.table(MAILS);
      const rows = await mails.find(where, { only: ['id'], limit: BATCH });
      await mails.delete({ id: rows.map(({ id }) => id) });
      return rows.length;
    });
  }
}
