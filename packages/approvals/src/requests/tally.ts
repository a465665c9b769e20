import type { ApprovalConfig } from '@objectsmith/spec';
import type { Needs, SeatRow } from '../tables.js';

type Seat = Pick<SeatRow, 'state' | 'groups'>;

/** The one group of a request that is not decided `per_group`. */
export const EVERYONE = '';

/** What a request with some approvers needs. With none at all, one admin decides. */
export function needsOf(
  { behavior = 'first_response', minApprovals }: ApprovalConfig,
  groups: readonly string[],
  approvers: number,
): Needs {
  if (behavior === 'per_group' && groups.length > 0) {
    return groups.map((group) => [group, approvers === 0 ? 1 : (minApprovals ?? 1)]);
  }
  if (behavior === 'first_response' || approvers === 0) return [[EVERYONE, 1]];
  return [[EVERYONE, behavior === 'quorum' ? (minApprovals ?? approvers) : approvers]];
}

/** The approvals that count, and those that it takes. */
export function progressOf(needs: Needs, seats: readonly Seat[]): { got: number; need: number } {
  const progress = { got: 0, need: 0 };
  for (const [group, count] of needs) {
    progress.got += Math.min(count, countOf(seats, group, ['approved']));
    progress.need += count;
  }
  return progress;
}

/** The groups that would lack approvals even if everyone who is waited for gave theirs. */
export function shortGroups(needs: Needs, seats: readonly Seat[]): string[] {
  return needs
    .filter(([group, count]) => countOf(seats, group, ['approved', 'waiting']) < count)
    .map(([group]) => group);
}

function countOf(seats: readonly Seat[], group: string, states: Seat['state'][]): number {
  return seats.filter(({ state, groups }) => states.includes(state) && groups.includes(group))
    .length;
}
