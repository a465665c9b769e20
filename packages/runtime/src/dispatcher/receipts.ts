import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ObjectsmithError } from '@objectsmith/core';
import {
  COLUMNS,
  defineTable,
  type Database,
  type Migration,
  type RowOf,
  type Transaction,
  type TransactionOptions,
} from '@objectsmith/driver-sql';
import { Cipher, type Keep, type Receipt } from '@objectsmith/feature';
import { DryRun } from '@objectsmith/metadata-protocol';
import { LIMITS, type ErrorAnswer } from '@objectsmith/spec';
import {
  KEPT_FAILURES,
  outcomeOf,
  outcomeText,
  withoutAnswer,
  type KeptFailure,
} from './stored-outcome.js';

const { label, text, optional } = COLUMNS;

/** Whose a receipt is, so that it is erased with them. */
const OWNERS = { organizationId: optional(label()), userId: optional(label()) };

/** An erasure goes through one organization's. */
const BY_ORGANIZATION = ['organizationId', 'createdAt'];

/** The writes that were sent with an `Idempotency-Key`. */
export const RECEIPTS = defineTable({
  name: 'sys_receipt',
  since: 5,
  columns: {
    /** A hash of the caller and the key. */
    id: label(),
    /** A hash of the request and the key, which is stored nowhere. So it is no test for a guess at a secret in the request. */
    request: label(),
    /** A `StoredOutcome`. Its answer is encrypted with the key, since it may hold a secret. Null while the write is under way. */
    outcome: optional(text()),
    createdAt: label(),
    ...OWNERS,
  },
  indexes: [['createdAt'], BY_ORGANIZATION],
});

/** Earlier receipts get no owners, and are swept within a day. */
export const OWN_RECEIPTS: Migration = {
  format: 9,
  former: RECEIPTS,
  adds: OWNERS,
  drops: [],
  run: () => Promise.resolve(),
};

export const INDEX_RECEIPTS: Migration = {
  format: 12,
  former: RECEIPTS,
  addsIndexes: [BY_ORGANIZATION],
  drops: [],
  run: () => Promise.resolve(),
};

type Row = RowOf<typeof RECEIPTS>;
type Party = TransactionOptions['party'];

/** Empty for an answer that was too large to keep. */
interface Outcome {
  result?: unknown;
  changeId?: string;
  error?: Omit<ErrorAnswer['error'], 'code'> & { code: KeptFailure };
}

/** How long a repeat waits for the first request to end. */
const WAIT = { totalMs: 10_000, stepMs: 50 };

/** A write that its caller may send again. */
export interface KeyedRequest {
  key: string;
  /** Absent for a stranger. */
  userId: string | undefined;
  party: Party;
  /** All that makes it this request and no other. */
  content: unknown;
  /** A repeat gets the id that the first request had. */
  change: { id?: string };
  /** Whether its answer holds nothing that an erasure would have to drop. */
  outlastsErasure: boolean;
}

/** Makes one request's write happen once, and gives each repeat the first answer. A refusal is not kept. */
export class StoredReceipt implements Receipt {
  readonly #id: string;
  readonly #cipher: Cipher;

  constructor(
    private readonly database: Database,
    secret: string,
    private readonly request: KeyedRequest,
  ) {
    const { key, userId } = request;
    if (!/^[\x20-\x7e]{1,255}$/.test(key)) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        'An Idempotency-Key is 1 to 255 characters of ASCII, such as a UUID.',
      );
    }
    this.#id = hash([userId, key]);
    this.#cipher = new Cipher(secret + key, 'objectsmith receipts');
  }

  async once<Result>(work: (keep: Keep<Result>) => Promise<Result>, file = ''): Promise<Result> {
    const request = this.#hashOf(file);
    let first = await this.#find();
    try {
      if (!first) {
        return await work(async (transaction, result, holds) => {
          await this.#insert(
            transaction,
            request,
            this.#seal({ result, changeId: this.request.change.id }, holds),
          );
          return result;
        });
      }
    } catch (error) {
      // Of two that run side by side, the second fails at the receipt, or at what the first has written.
      first = await this.#find();
      if (!first) throw error;
    }
    return this.#replay(first, file) as Result;
  }

  /** The same for a write that takes no receipt into its transaction. Its key is claimed before, and its answer stored after. */
  async around<Result>(
    work: () => Result,
    party: Party = this.request.party,
  ): Promise<Awaited<Result>> {
    const request = this.#hashOf('');
    const deadline = Date.now() + WAIT.totalMs;
    const claim = (): Promise<Row | undefined> => this.#claim(request, party);
    for (let first = await claim(); first; first = await claim()) {
      if (
        !outcomeOf(first.outcome).isUnderWay ||
        first.request !== request ||
        Date.now() > deadline
      ) {
        return this.#replay(first, '') as Awaited<Result>;
      }
      await sleep(WAIT.stepMs);
    }
    let outcome: Outcome | undefined;
    try {
      const result = await work();
      if (!(result instanceof DryRun)) outcome = { result, changeId: this.request.change.id };
      return result;
    } catch (error) {
      if (error instanceof ObjectsmithError) {
        const code = KEPT_FAILURES.find((kept) => kept === error.code);
        if (code) outcome = { error: { ...error.toJSON(), code } };
      }
      throw error;
    } finally {
      await this.#write(party, (transaction) => this.#settle(transaction, outcome));
    }
  }

  /** Ends a claim. An answer that an erasure has overtaken may hold what that erased, and is not stored. */
  async #settle(transaction: Transaction, outcome: Outcome | undefined): Promise<unknown> {
    const [receipts, id] = [transaction.table(RECEIPTS), this.#id];
    if (!outcome) return receipts.delete({ id });
    if (this.request.outlastsErasure) {
      return receipts.update({ id }, { outcome: this.#seal(outcome, []) });
    }
    const stored = await receipts.update({ id, outcome: null }, { outcome: this.#seal(outcome) });
    const failure = outcome.error?.code;
    return stored > 0 || receipts.update({ id }, { outcome: withoutAnswer({ failure }) });
  }

  /** Gives the receipt that is in the way, if there is one. */
  async #claim(request: string, party: Party): Promise<Row | undefined> {
    const first = await this.#find();
    if (first) return first;
    try {
      await this.#write(party, (transaction) => this.#insert(transaction, request, null));
      return undefined;
    } catch (error) {
      if (error instanceof ObjectsmithError && error.code === 'UNIQUE_VIOLATION') {
        return this.#claim(request, party);
      }
      throw error;
    }
  }

  #hashOf(file: string): string {
    return hash([this.request.content, file, this.request.key]);
  }

  #replay({ request, outcome }: Row, file: string): unknown {
    // A receipt from before format 9 has a hash without the key.
    if (request !== this.#hashOf(file) && request !== hash([this.request.content, file])) {
      throw new ObjectsmithError(
        'IDEMPOTENCY_KEY_REUSED',
        'Another request was sent with this Idempotency-Key. Give each its own.',
      );
    }
    const { sealed, failure, isUnderWay } = outcomeOf(outcome);
    if (isUnderWay) {
      throw new ObjectsmithError(
        'OUTCOME_UNKNOWN',
        'This was sent before, and is still under way or was cut off. Look whether it has been done before you send it anew.',
      );
    }
    if (sealed === undefined) {
      const what = failure
        ? 'This was sent before, and did not succeed.'
        : 'This has been done already.';
      throw new ObjectsmithError(
        failure ?? 'ALREADY_DONE',
        `${what} Its answer went with an erasure.`,
      );
    }
    const opened = this.#cipher.open(sealed, this.#id);
    const kept = (typeof opened === 'string' ? JSON.parse(opened) : {}) as Outcome;
    if (kept.error) {
      const { code, message, details } = kept.error;
      throw new ObjectsmithError(code, message, details);
    }
    this.request.change.id = kept.changeId;
    if ('result' in kept) return kept.result;
    throw new ObjectsmithError(
      'ALREADY_DONE',
      'This has been done already. Its answer is not kept.',
    );
  }

  #seal(outcome: Outcome, holds?: readonly string[]): string {
    const json = JSON.stringify(outcome);
    const isKept = json.length <= LIMITS.receiptBytes;
    const sealed = this.#cipher.seal(isKept ? json : '{}', this.#id);
    return outcomeText({ holds: isKept ? holds : [], sealed, failure: outcome.error?.code });
  }

  #find(): Promise<Row | undefined> {
    return this.database.readerFor(this.request.party).table(RECEIPTS).first({ id: this.#id });
  }

  #insert(transaction: Transaction, request: string, outcome: string | null): Promise<void> {
    const createdAt = new Date().toISOString();
    const [{ userId = null }, { party = null }] = [this.request, transaction];
    const organizationId = party === userId ? null : party;
    return transaction
      .table(RECEIPTS)
      .insert([{ id: this.#id, request, outcome, createdAt, organizationId, userId }]);
  }

  #write(party: Party, work: (transaction: Transaction) => Promise<unknown>): Promise<unknown> {
    return this.database.transaction(work, { brief: true, party });
  }
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
