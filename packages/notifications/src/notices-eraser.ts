import { redactorOf, type Eraser } from '@objectsmith/feature';
import { NOTIFICATIONS } from './tables.js';

/** Colleagues' notices may quote an erased user, as in "Ann has assigned you a ticket". */
export const noticesEraser: Eraser = {
  member(erasure) {
    const [{ organizationId }, redact] = [erasure, redactorOf([erasure.user])];
    const query = { where: { organizationId }, only: ['id', 'title', 'body'] as const };
    return erasure.each(NOTIFICATIONS, query, async (notices, transaction) => {
      for (const { id, title, body } of notices) {
        const redacted = { title: redact(title), body: redact(body) };
        if (redacted.title === title && redacted.body === body) continue;
        await transaction.table(NOTIFICATIONS).update({ id }, redacted);
      }
    });
  },
};
