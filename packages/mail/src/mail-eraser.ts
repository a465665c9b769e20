import type { Where } from '@objectsmith/driver-sql';
import type { Eraser, Erasure } from '@objectsmith/feature';
import { MAILS, type MailRow } from './tables.js';

/** Mail names its recipient by address, since an invited person has no account. */
export const mailEraser: Eraser = {
  member: (erasure) =>
    eraseMail(erasure, { organizationId: erasure.organizationId, recipient: erasure.user.email }),
  async accounts(erasure) {
    const organizationId = erasure.everywhere ? undefined : null;
    for (const { email } of erasure.users) {
      await eraseMail(erasure, { recipient: email, organizationId });
    }
  },
};

function eraseMail(erasure: Erasure, where: Where<MailRow>): Promise<void> {
  return erasure.each(MAILS, { where, only: ['id'] }, (rows, transaction) =>
    transaction.table(MAILS).delete({ id: rows.map(({ id }) => id) }),
  );
}
