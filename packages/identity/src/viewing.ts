import { ObjectsmithError, remember } from '@objectsmith/core';
import type { SignedIn } from './authenticator.js';
import type { Directory } from './directory.js';
import type { Users } from './users.js';

/** Lets an admin read as a member of their organization. */
export class Viewing {
  /** Access is kept by caller, so each stays one object. These go with the viewer's, at any change of identity data. */
  readonly #viewed = new WeakMap<SignedIn, Map<string, SignedIn>>();

  constructor(
    private readonly directory: Directory,
    private readonly users: Users,
  ) {}

  /**
   * The member as a caller: only in the viewer's active organization, with no session, and never as the operator.
   * A refusal has `viewedId` in its details, which tells it from one that the member would get.
   */
  async as(viewer: SignedIn, userId: string): Promise<SignedIn> {
    const { active } = this.directory.accessOf(viewer);
    if (!active || active.rung === 'MEMBER') {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'Only an admin of the active organization can view as another member.',
        { viewedId: userId },
      );
    }
    const known = remember(this.#viewed, viewer, () => new Map());
    let viewed = known.get(userId);
    if (!viewed) {
      const member = await this.users.colleague(viewer, userId, { viewedId: userId });
      const { expiresAt } = viewer;
      viewed = { ...member, isOperator: false, viewer, sessionId: undefined, expiresAt };
      known.set(userId, viewed);
    }
    return viewed;
  }
}
