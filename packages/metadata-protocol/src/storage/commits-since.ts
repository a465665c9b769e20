import { COMMITS, type CommitRow, type Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';

const PAGE = 50;

/** A store, with the snapshot of the state that it sees. */
export interface Reading {
  store: Store;
  snapshot: Snapshot;
}

type Logged = Pick<CommitRow, 'revision' | 'operation' | 'changes'>;

/** The commits after a revision, newest first: all, or those of one package. They are read as they are asked for. */
export async function* commitsSince(
  { store, snapshot }: Reading,
  revision: number,
  packageId?: string | null,
): AsyncGenerator<Logged> {
  const commits = store.table(COMMITS);
  const order = { orderBy: ['revision'], descending: true } as const;
  for (let below = snapshot.revision + 1; ;) {
    const page = await commits.find(
      { packageId, revision: { below } },
      { only: ['revision'], ...order, limit: PAGE },
    );
    // By whole revisions, since several packages may land in one.
    const revisions = page.map((commit) => commit.revision).filter((each) => each > revision);
    if (revisions.length === 0) return;
    yield* await commits.find(
      { packageId, revision: revisions },
      { only: ['revision', 'operation', 'changes'], ...order },
    );
    if (revisions.length < PAGE) return;
    below = Math.min(...revisions);
  }
}
