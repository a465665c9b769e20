import type { Eraser, Erasure } from './eraser.js';
import { redactorOf } from './redactor-of.js';

/** Goes through the messages of one organization, or of none, and stores what `without` leaves of them. */
export type Redaction = (
  erasure: Erasure,
  organizationId: string | null,
  without: (text: string) => string,
) => Promise<void>;

/** The eraser of a log whose messages may quote a user's name or address. */
export function redactingEraser(redact: Redaction): Required<Pick<Eraser, 'member' | 'accounts'>> {
  return {
    member: (erasure) => redact(erasure, erasure.organizationId, redactorOf([erasure.user])),
    accounts: (erasure) => redact(erasure, null, redactorOf(erasure.users)),
  };
}
