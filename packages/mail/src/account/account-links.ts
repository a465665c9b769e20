import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { CoreParts, Keep, RouteRequest } from '@objectsmith/feature';
import { AttemptLimiter, hashPassword, sessionOf, USERS } from '@objectsmith/identity';
import type { RouteAnswer } from '@objectsmith/spec';
import type { Mailer } from '../mailer.js';
import { TOKENS, type Purpose } from '../tables.js';
import { askForLink } from './link-job.js';
import { holderOf } from './tokens.js';
import { localeOf } from './wording.js';

/** Requests for a link in a minute: from one client, and for one email address. */
const REQUESTS = { client: 10, email: 3 };

/** Wrong tokens in a minute, from one client. */
const GUESSES = 30;

const DONE = { status: true } as const;
type Done = typeof DONE;

/** The mailed links that reset a password and verify an address. */
export class AccountLinks {
  readonly #limiter = new AttemptLimiter();

  constructor(
    private readonly parts: CoreParts,
    private readonly mailer: Mailer,
  ) {}

  requestLink(
    purpose: Purpose,
    { visitor, body: { email }, raw, receipt }: RouteRequest<'requestPasswordReset'>,
  ): Promise<Done> {
    if (this.mailer.mode === 'off') {
      throw new ObjectsmithError(
        'MAIL_IS_OFF',
        'This server sends no mail. Ask whoever runs it for help.',
      );
    }
    return once(receipt, (keep) =>
      this.#ask(purpose, email, { visitor, raw }, (transaction) => keep(transaction, DONE)),
    );
  }

  /** No reset removes a second factor, so a stranger must not put one on an account with someone else's address. */
  async enableFactor(request: RouteRequest<'enableTwoFactor'>): Promise<Response> {
    const { visitor, caller, body } = request;
    const { environment, identity } = this.parts;
    sessionOf(caller);
    const { reader } = environment.database;
    if (
      this.mailer.mode !== 'smtp' ||
      !(await identity.recovery.isUnproven(reader, caller.userId))
    ) {
      return identity.signIn.withPassword('enableTwoFactor', visitor, caller, body);
    }
    await this.#ask('verification', caller.email, request, () => Promise.resolve(DONE));
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      'Verify your address first. Open the link that is being mailed to you, and then try again.',
      { requires: 'verification' },
    );
  }

  resetPassword({ visitor, body, receipt }: RouteRequest<'resetPassword'>): Promise<Done> {
    const { environment, identity } = this.parts;
    return once(receipt, async (keep) => {
      const succeeded = this.#admit([[`guesses ${visitor.address}`, GUESSES]]);
      await holderOf(environment.database.reader, body.token, 'reset');
      succeeded();
      const passwordHash = await hashPassword(body.newPassword);
      return environment.database.transaction(async (transaction) => {
        await transaction.takeTurn('identity');
        const { id } = await holderOf(transaction, body.token, 'reset');
        await identity.recovery.reset(transaction, id, passwordHash);
        await transaction.table(TOKENS).delete({ userId: id, purpose: 'reset' });
        return keep(transaction, DONE);
      });
    });
  }

  /** A repeat succeeds too, since a mail scanner may have opened the link first. */
  async verify({
    visitor,
    query,
  }: RouteRequest<'verifyEmail'>): Promise<RouteAnswer<'verifyEmail'>> {
    const { database } = this.parts.environment;
    const succeeded = this.#admit([[`guesses ${visitor.address}`, GUESSES]]);
    const { id, emailVerified } = await holderOf(database.reader, query.token, 'verification');
    succeeded();
    if (!emailVerified) {
      await database.transaction((transaction) =>
        transaction.table(USERS).update({ id }, { emailVerified: true }),
      );
    }
    return { ...DONE, user: null };
  }

  /** Whoever signs up without an invitation is asked to verify their address. */
  signUp({ visitor, body, raw }: RouteRequest<'signUp'>): Promise<Response> {
    const { identity, jobs } = this.parts;
    return identity.signIn.signUp(visitor, body, async (transaction) => {
      if (this.mailer.mode === 'off' || body.invitationId !== undefined) return;
      const [email, locale] = [body.email, localeOf(raw.headers)];
      await askForLink(jobs, transaction, { purpose: 'verification', email, locale });
    });
  }

  /** Queues a link, within the limits. `finish` runs in that transaction. */
  #ask(
    purpose: Purpose,
    email: string,
    { visitor, raw }: Pick<RouteRequest<'requestPasswordReset'>, 'visitor' | 'raw'>,
    finish: (transaction: Transaction) => Promise<Done>,
  ): Promise<Done> {
    const { environment, jobs } = this.parts;
    this.#admit([
      [`asks ${visitor.address}`, REQUESTS.client],
      [`${purpose} ${email}`, REQUESTS.email],
    ]);
    return environment.database.transaction(async (transaction) => {
      await askForLink(jobs, transaction, { purpose, email, locale: localeOf(raw.headers) });
      return finish(transaction);
    });
  }

  #admit(limits: Parameters<AttemptLimiter['admit']>[0]): () => void {
    return this.#limiter.admit(this.mailer.rateLimit ? limits : []);
  }
}

/** Runs work once for each `Idempotency-Key`, if the request has one. */
function once(
  receipt: RouteRequest<'resetPassword'>['receipt'],
  work: (keep: Keep<Done>) => Promise<Done>,
): Promise<Done> {
  return receipt ? receipt.once(work) : work((_transaction, done) => Promise.resolve(done));
}
