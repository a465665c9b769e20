import { randomInt } from 'node:crypto';
import type { Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { Foundation } from '@objectsmith/feature';
import { isLockedOut, USERS } from '@objectsmith/identity';
import type { JobKind, JobQueue } from '@objectsmith/jobs';
import { z } from 'zod';
import type { Mailer } from '../mailer.js';
import type { Purpose } from '../tables.js';
import { issueToken, openTokens } from './tokens.js';
import { wordAccountMail } from './wording.js';

const PayloadSchema = z.object({
  purpose: z.enum(['reset', 'verification']),
  email: z.string(),
  locale: z.string().nullable(),
});

type Payload = z.infer<typeof PayloadSchema>;

const LINK_JOB = { name: 'account link', payload: PayloadSchema };

/** Studio's screens. The token follows in the fragment, which a browser sends to no server and no log. */
const SCREENS: Record<Purpose, string> = {
  reset: '/reset-password',
  verification: '/verify-email',
};

/** Someone who has this many links that work gets no further one, on any node. */
const OPEN_LINKS = 5;

/** The job is more work for an account than for a stranger. Begun at once, it would hold up the next request by that much. */
const DELAY_MS = { least: 25, most: 250 };

/** Asks for a link to be mailed. This is the same work for any address, so its time tells nothing of accounts. */
export function askForLink(
  jobs: JobQueue,
  transaction: Transaction,
  payload: Payload,
): Promise<void> {
  const job = { id: newId(), organizationId: null, packageId: null, payload };
  return jobs.add(transaction, LINK_JOB, [job], randomInt(DELAY_MS.least, DELAY_MS.most));
}

/** The job that finds the account, if there is one, and queues its mail. */
export function linkJob({ baseUrl }: Foundation, mailer: Mailer): JobKind<Payload> {
  return {
    ...LINK_JOB,
    run: (job) =>
      job.step(async (transaction, { registry }) => {
        const { purpose, email, locale } = job.payload;
        await transaction.takeTurn('account links');
        const user = await transaction.table(USERS).first({ email });
        if (!user || (await isLockedOut(transaction, user))) return;
        if (purpose === 'verification' && user.emailVerified) return;
        if (mailer.rateLimit && (await openTokens(transaction, user, purpose)) >= OPEN_LINKS) {
          return;
        }

        const { token, expiresAt } = await issueToken(transaction, user, purpose);
        const message = await wordAccountMail({ registry, baseUrl: baseUrl(), locale }, purpose, {
          url: `${baseUrl()}${SCREENS[purpose]}#token=${token}`,
          email,
          name: user.name,
        });
        const letter = { organizationId: null, kind: purpose, to: [email], message, expiresAt };
        await mailer.queue(transaction, letter);
      }),
    retry: () => ({ maxRetries: 5, backoffMs: 1000 }),
    failed: () => Promise.resolve(),
  };
}
