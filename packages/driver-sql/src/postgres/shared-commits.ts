import { setImmediate as letOthersArrive } from 'node:timers/promises';
import { present } from '@objectsmith/core';
import type { Party } from '@objectsmith/turns';
import type { Read, Work } from '../connection.js';
import type { Dialect, TransactionOptions } from '../dialect.js';
import type { Link } from '../server/link.js';
import type { ServerPools } from '../server/server-pools.js';
import { sideBySide } from '../server/server-transactions.js';
import { Member } from './member.js';
import { runTogether } from './run-together.js';
import { POSTGRES_WRITE_LOCK } from './write-lock.js';

const MOST_MEMBERS = 32;

/** For each write that had to run again, so many more of its kind go alone at once. So many kinds are remembered. */
const SETBACK = { writes: 10, kinds: 1000 };

interface Group {
  members: Member[];
  /** Says false if the database has refused the transaction. It rejects if that could not begin, or if nobody knows its end. */
  landed: Promise<boolean>;
}

/**
 * Lets the routine writes of one organization share a transaction when they arrive together, since round trips and
 * the commit are most of what they cost. None is answered before the commit. If the database refuses one, each runs again alone.
 */
export class SharedCommits {
  readonly #gathering = new Map<Party, Group>();
  readonly #setbacks = new Map<string, number>();

  constructor(
    private readonly pools: ServerPools,
    private readonly alone: Dialect['transaction'],
  ) {}

  readonly transaction = async <Result>(
    work: Work<Result>,
    options: TransactionOptions,
  ): Promise<Result> => {
    const { routine, party, opening } = options;
    if (routine === undefined || !opening) return this.alone(work, options);
    const kind = `${String(party)} ${routine}`;
    if (this.#setbacks.has(kind)) {
      this.#addSetback(kind, -1);
      return this.alone(work, options);
    }
    const member = new Member(work);
    const group = this.#gathering.get(party) ?? this.#gather(party, opening);
    if (group.members.push(member) === MOST_MEMBERS) this.#gathering.delete(party);
    if ((await group.landed) && !member.isOut) return present(member.outcome, 'the outcome');
    this.#addSetback(kind, SETBACK.writes);
    await Promise.allSettled([member.outcome]);
    return this.alone(work, options);
  };

  /** A group takes members until it has a connection. */
  #gather(party: Party, opening: Read): Group {
    const members: Member[] = [];
    const close = (): void => {
      if (this.#gathering.get(party)?.members === members) this.#gathering.delete(party);
    };
    const begin = (link: Link): Promise<boolean> => {
      close();
      return land(link, members, opening);
    };
    const landed = letOthersArrive().then(() => this.pools.using('write', party, begin));
    const group = { members, landed: landed.finally(close) };
    this.#gathering.set(party, group);
    return group;
  }

  #addSetback(kind: string, writes: number): void {
    const left = (this.#setbacks.get(kind) ?? 0) + writes;
    if (this.#setbacks.size > SETBACK.kinds) this.#setbacks.clear();
    if (left > 0) this.#setbacks.set(kind, left);
    else this.#setbacks.delete(kind);
  }
}

async function land(link: Link, members: readonly Member[], opening: Read): Promise<boolean> {
  const first = present(members[0], 'a member');
  if (members.length === 1) {
    await sideBySide(POSTGRES_WRITE_LOCK, link, first.runOn, { opening });
    return true;
  }
  try {
    await POSTGRES_WRITE_LOCK.shared(link, () => runTogether(link, members, opening), opening);
    return true;
  } catch (error) {
    const hasBegun = first.outcome !== undefined;
    if (hasBegun && link.isUsable) return false;
    throw error;
  }
}
