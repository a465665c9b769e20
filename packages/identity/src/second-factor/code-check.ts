import { ObjectsmithError, present } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { RouteBody } from '@objectsmith/spec';
import { sessionOf, type SignedIn } from '../authenticator.js';
import type { Directory } from '../directory.js';
import { hashSecret } from '../secrets.js';
import type { SignIn, SignInOptions } from '../sign-in/sign-in.js';
import type { Visitor } from '../sign-in/visitor.js';
import { SESSIONS, USERS } from '../tables.js';
import { hashBackupCode } from './backup-codes.js';
import { challengedUser, challengeIn, lifetimeCookie } from './challenge.js';
import { recordEvent } from './events.js';
import { beginGuess, endGuess, FREE_GUESSES, lockedUntil, spend, type Outcome } from './guesses.js';
import { KnownDevices } from './known-devices.js';
import { SECOND_FACTORS, type FactorRow } from './tables.js';

type CodeRoute = 'verifyTotp' | 'verifyBackupCode';

/** Who gives a code, and how the plugin is to see them: with their session or with their challenge, never both. */
interface Claimant {
  userId: string;
  sessionId?: string;
  visitor: Visitor;
}

/** A code that is being checked. */
interface Guess {
  factor: FactorRow;
  /** Present where it counts against a known device, and not against the account. */
  tryId: string | undefined;
}

const WRONG = ['INVALID_CODE', 'INVALID_BACKUP_CODE'];

/** Has the plugin check codes. Around that, it limits the guesses at an account and takes each code once, on all nodes together. */
export class CodeCheck {
  readonly #devices: KnownDevices;

  constructor(
    private readonly directory: Directory,
    private readonly signIn: SignIn,
    private readonly options: SignInOptions,
  ) {
    this.#devices = new KnownDevices(options);
  }

  async verify(id: CodeRoute, sender: Visitor, body: RouteBody<CodeRoute>): Promise<Response> {
    const { userId, sessionId, visitor } = await this.#claimant(sender, body.challenge);
    const isBackup = id === 'verifyBackupCode';
    const code = isBackup ? hashBackupCode(body.code) : body.code.replace(/\s/g, '');
    const mark = hashSecret(userId + code);
    const { factor, tryId } = await this.directory.add(async (transaction): Promise<Guess> => {
      const factors = transaction.table(SECOND_FACTORS);
      const row = await factors.first({ userId });
      if (!row || (isBackup && !row.verified)) {
        throw new ObjectsmithError('TOTP_NOT_ENABLED', 'The account has no second factor.');
      }
      const now = Date.now();
      const isLocked = !isBackup && lockedUntil(row) > now;
      const own = isLocked
        ? await this.#devices.takeTry(transaction, row, sender.cookie)
        : undefined;
      const guesses = (isBackup || own !== undefined ? spend : beginGuess)(row, mark, now);
      await factors.update({ id: row.id }, guesses);
      return { factor: { ...row, ...guesses }, tryId: own };
    });

    // A backup code was not counted, so there is no guess to give back.
    let outcome: Outcome = isBackup ? 'wrong' : 'unchecked';
    try {
      if (!isBackup) await this.#demandReadable(factor);
      const check = (): Promise<Response> =>
        this.signIn.forward(id, visitor, { query: { disableRefresh: 'true' }, body: { code } });
      const response = await (sessionId
        ? check()
        : this.signIn.unlessOvertaken({ id: userId }, check));
      const { code: refusal = '' } = (await response.clone().json()) as { code?: string };
      if (response.ok) outcome = 'right';
      else if (WRONG.includes(refusal)) outcome = 'wrong';
      if (response.ok) response.headers.append('set-cookie', this.#devices.cookieFor(factor));
      return response;
    } finally {
      await this.directory.add(async (transaction) => {
        const factors = transaction.table(SECOND_FACTORS);
        const row = await factors.first({ id: factor.id });
        if (!row) return;
        const ended = endGuess(row, mark, outcome);
        if (tryId === undefined) {
          await factors.update({ id: row.id }, ended);
          if (!isBackup && outcome === 'wrong') await this.#tellOfLock(transaction, factor);
        } else {
          // The lock stays, or each sign-in would give whoever caused it new guesses.
          await factors.update({ id: row.id }, { ...ended, guesses: row.guesses });
          if (outcome !== 'wrong') await this.#devices.giveBack(transaction, tryId);
        }
        if (outcome !== 'right') return;
        if (sessionId !== undefined) await this.#pass(transaction, sessionId);
        if (isBackup) {
          await recordEvent(transaction, 'backup_code_used', { userId, createdBy: userId });
        }
      });
    }
  }

  /** After a wrong code, with the count that it was given. */
  async #tellOfLock(
    transaction: Transaction,
    { userId, guesses, verified }: FactorRow,
  ): Promise<void> {
    if (Number(guesses) < FREE_GUESSES) return;
    await recordEvent(transaction, 'locked', { userId });
    if (guesses !== FREE_GUESSES || !verified) return;
    const user = present(await transaction.table(USERS).first({ id: userId }), "a factor's user");
    for (const each of this.options.extensions()) await each.onLocked?.(transaction, user);
  }

  /** A jar of cookies may hold a session and a challenge. The session then comes first only if it waits for a code. */
  async #claimant(visitor: Visitor, named: string | undefined): Promise<Claimant> {
    const { authenticator, reader } = this.directory;
    const { token, cookie } = visitor;
    const challenge = challengeIn(named ?? cookie);
    const userId = await challengedUser(reader, challenge);
    const caller = named === undefined && token && (await authenticator.authenticate(token));
    if (caller && (!userId || (await this.#awaitsCode(caller)))) {
      const seen = { ...visitor, cookie: lifetimeCookie(cookie) };
      return { userId: caller.userId, sessionId: sessionOf(caller), visitor: seen };
    }
    if (userId) return { userId, visitor: { ...visitor, token: undefined, cookie: challenge } };
    throw new ObjectsmithError(
      'INVALID_TWO_FACTOR_COOKIE',
      'No sign-in waits for a code. Sign in again, and send its cookie or its "challenge".',
    );
  }

  async #awaitsCode({ userId, hold }: SignedIn): Promise<boolean> {
    if (hold?.awaits === 'code') return true;
    const factors = this.directory.reader.table(SECOND_FACTORS);
    return (await factors.count({ userId, verified: false })) > 0;
  }

  async #demandReadable({ secret: data }: FactorRow): Promise<void> {
    const { symmetricDecrypt } = await import('better-auth/crypto');
    await symmetricDecrypt({ key: this.options.secret, data }).catch((cause: unknown) => {
      const message =
        'The authenticator app was set up under another OS_SECRET. Sign in with a backup code, and set it up again.';
      throw new ObjectsmithError('SECRET_KEY_MISMATCH', message, undefined, { cause });
    });
  }

  /** For a session that was opened in another way than by password. */
  async #pass(transaction: Transaction, id: string): Promise<void> {
    const sessions = transaction.table(SESSIONS);
    const passed = await sessions.update({ id, secondFactor: null }, { secondFactor: 'code' });
    if (passed > 0) this.directory.authenticator.invalidate(transaction);
  }
}
