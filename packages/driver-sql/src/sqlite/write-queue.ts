import { setImmediate as letOthersArrive } from 'node:timers/promises';
import { plain, type Connection } from '../connection.js';
import { transact } from './transact.js';

const GROUP_SIZE = 64;

const SAVEPOINT = plain('savepoint member');
const ROLL_BACK = plain('rollback to member');
const RELEASE = plain('release member');

type Work<Result> = (connection: Connection) => Promise<Result>;

/** Transactions that share a commit. `outcomes` settles once that is on disk. */
interface Group {
  members: Work<unknown>[];
  outcomes: Promise<PromiseSettledResult<unknown>[]>;
}

/** Gives the one writing connection to one transaction after another. */
export class WriteQueue {
  #last: Promise<unknown> = Promise.resolve();
  #open: Group | undefined;

  constructor(private readonly writer: Connection) {}

  inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(step);
    this.#last = Promise.allSettled([result]);
    this.#open = undefined;
    return result;
  }

  alone<Result>(work: Work<Result>): Promise<Result> {
    return this.inTurn(() => transact(this.writer, 'begin immediate', work));
  }

  /**
   * Runs work in one commit with the others that are waiting, since the wait for the disk is most
   * of what a small write costs. Each lands whole or not at all, and none is answered before the commit.
   */
  async inGroup<Result>(work: Work<Result>): Promise<Result> {
    const group =
      this.#open && this.#open.members.length < GROUP_SIZE ? this.#open : this.#openGroup();
    const place = group.members.push(work) - 1;
    const outcome = (await group.outcomes)[place] as PromiseSettledResult<Result>;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  #openGroup(): Group {
    const members: Work<unknown>[] = [];
    const outcomes = this.inTurn(async () => {
      await letOthersArrive();
      if (this.#open?.members === members) this.#open = undefined;
      return transact(this.writer, 'begin immediate', () => this.#runEach(members));
    });
    return (this.#open = { members, outcomes });
  }

  async #runEach(members: readonly Work<unknown>[]): Group['outcomes'] {
    const { writer } = this;
    const outcomes: PromiseSettledResult<unknown>[] = [];
    for (const work of members) {
      await writer.run(SAVEPOINT);
      const [outcome] = await Promise.allSettled([work(writer)]);
      outcomes.push(outcome);
      if (outcome.status === 'rejected') {
        // Where SQLite has rolled back all of the transaction, the savepoint is gone, and all fail.
        await writer.run(ROLL_BACK).catch((failure: unknown) => {
          throw String(failure).includes('no such savepoint') ? outcome.reason : failure;
        });
      }
      await writer.run(RELEASE);
    }
    return outcomes;
  }
}
