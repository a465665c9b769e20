import { setImmediate as letOthersArrive } from 'node:timers/promises';
import { Turns, type Load, type Party } from '@objectsmith/turns';
import { plain, type Connection, type Work } from '../connection.js';
import { Backlog, holdingBack } from './holding-back.js';
import { begin, BEGIN_WRITE, conclude, transact } from './transact.js';

/** A group takes no more members once it is this large or this old. */
const GROUP = { members: 64, milliseconds: 200 };

const SAVEPOINT = plain('savepoint member');
const ROLL_BACK = plain('rollback to member');
const RELEASE = plain('release member');

type Outcome<Result = unknown> = PromiseSettledResult<Result>;

/** Transactions that share a commit. */
class Group {
  members = 0;
  /** What its members have appended. It is stored last, outside the savepoints, in which SQLite copies each page before it changes it. */
  backlog = Backlog.NONE;
  readonly since = performance.now();
  land!: (commit: Outcome) => void;
  /** Resolves once the commit is on disk, or has failed. */
  readonly landed = new Promise<Outcome>((resolve) => (this.land = resolve));
}

/** Gives the one writing connection to one transaction after another. Organizations take turns. */
export class WriteQueue {
  readonly #turns = new Turns(1);
  #open: Group | undefined;

  constructor(private readonly writer: Connection) {}

  get load(): Load {
    return this.#turns.load;
  }

  /** Runs a step while no transaction is open. */
  inTurn<Result>(party: Party, step: () => Promise<Result>): Promise<Result> {
    return this.#turns.use(party, () => this.#endGroup().then(step));
  }

  /** Runs a step once every transaction has ended, those that wait included. */
  async whenIdle(step: () => Promise<void>): Promise<void> {
    const isDone = async (): Promise<boolean> => !this.#turns.isWanted && step().then(() => true);
    while (!(await this.inTurn(null, isDone)));
  }

  alone<Result>(party: Party, work: Work<Result>): Promise<Result> {
    return this.inTurn(party, () => transact(this.writer, BEGIN_WRITE, work));
  }

  /**
   * Runs work in one commit with the others that are waiting, since the wait for the disk is most
   * of what a small write costs. Each lands whole or not at all, and none is answered before the commit.
   */
  async inGroup<Result>(party: Party, work: Work<Result>): Promise<Result> {
    const { group, outcome } = await this.#turns.use(party, () => this.#join(work));
    const commit = await group.landed;
    if (commit.status === 'rejected') throw commit.reason;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value;
  }

  async #join<Result>(work: Work<Result>): Promise<{ group: Group; outcome: Outcome<Result> }> {
    if (!this.#open) await begin(this.writer, BEGIN_WRITE);
    const group = (this.#open ??= new Group());
    const running = this.#runMember(group, work);
    const [ran] = await Promise.allSettled([running]);
    const hasRoom =
      ran.status === 'fulfilled' &&
      ++group.members < GROUP.members &&
      performance.now() - group.since < GROUP.milliseconds;
    // Requests that came while the group worked are still in their sockets.
    if (hasRoom && !this.#turns.isWanted) await letOthersArrive();
    if (!hasRoom || !this.#turns.isWanted) await this.#endGroup(running);
    return { group, outcome: await running };
  }

  /** Rejects only if the whole group is lost. */
  async #runMember<Result>(group: Group, work: Work<Result>): Promise<Outcome<Result>> {
    const { writer } = this;
    await writer.run(SAVEPOINT);
    const member = holdingBack(writer, group.backlog);
    const [outcome] = await Promise.allSettled([work(member).finally(member.settled)]);
    if (outcome.status === 'rejected') {
      // Where SQLite has rolled back all of the transaction, the savepoint is gone, and all fail.
      await writer.run(ROLL_BACK).catch((failure: unknown) => {
        throw String(failure).includes('no such savepoint') ? outcome.reason : failure;
      });
    }
    await writer.run(RELEASE);
    // What a member that failed had stored for the others is gone, and waits again.
    if (outcome.status === 'fulfilled') group.backlog = member.backlog();
    return outcome;
  }

  /** Commits the open group, or rolls it back if its last step has failed. */
  async #endGroup(last: Promise<unknown> = Promise.resolve()): Promise<void> {
    const group = this.#open;
    this.#open = undefined;
    if (!group) return;
    const commit = conclude(this.writer, (writer) => last.then(() => group.backlog.store(writer)));
    group.land((await Promise.allSettled([commit]))[0]);
  }
}
