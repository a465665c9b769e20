import { remember } from '@objectsmith/core';
import { membersNamed, ROLE_PREFIX } from '@objectsmith/identity';
import { managerOf, membersOfGroups } from '@objectsmith/sharing';
import { LIMITS, type ApprovalConfig, type Approver, type Json } from '@objectsmith/spec';
import { EVERYONE } from '../requests/tally.js';
import type { Grounds } from './grounds-of.js';

/** The groups of a node, and the active members that it names, each with the groups that they are in. */
export async function resolveApprovers(
  { approvers, behavior }: ApprovalConfig,
  grounds: Grounds,
): Promise<{ groups: string[]; members: Map<string, string[]> }> {
  const [groups, members] = [new Set<string>(), new Map<string, string[]>()];
  for (const [at, approver] of approvers.entries()) {
    const { group: named = '' } = approver;
    const group = behavior === 'per_group' ? named || `#${at + 1}` : EVERYONE;
    groups.add(group);
    const names = await namesIn(approver, grounds);
    for (const { id } of await membersNamed(grounds.store, grounds.organizationId, names)) {
      const theirs = remember(members, id, () => []);
      if (!theirs.includes(group)) theirs.push(group);
    }
  }
  return { groups: [...groups], members };
}

/** User ids, addresses and roles, as `membersNamed` takes them. */
async function namesIn(approver: Approver, grounds: Grounds): Promise<string[]> {
  const { store, organizationId } = grounds;
  const { type, resolveAs = 'user' } = approver;
  const value = approver.value?.trim() ?? '';
  if (type === 'manager') {
    const managers: string[] = [];
    for (const userId of textsIn(await grounds.read(value || 'owner_id'))) {
      managers.push(...textsIn(await managerOf(store, organizationId, userId)));
    }
    return managers;
  }
  if (value === '') return [];
  if (type === 'field') return namesOf('user', textsIn(await grounds.read(value)), grounds);
  if (type === 'expression') return namesOf(resolveAs, textsIn(grounds.evaluate(value)), grounds);
  return namesOf(type === 'org_membership_level' ? 'position' : type, [value], grounds);
}

function namesOf(
  kind: NonNullable<Approver['resolveAs']>,
  values: string[],
  { store, organizationId }: Grounds,
): string[] | Promise<string[]> {
  if (kind === 'user') return values.filter((value) => !value.startsWith(ROLE_PREFIX));
  if (kind === 'position') return values.map((value) => ROLE_PREFIX + value);
  return membersOfGroups(store, organizationId, kind === 'team' ? 'team' : 'unit', values);
}

/** One more than a request may have, so that too many are still refused. */
function textsIn(value: Json | undefined): string[] {
  const texts = [value].flat().filter((each) => typeof each === 'string');
  return [...new Set(texts)].filter((text) => !text.includes('\0')).slice(0, LIMITS.approvers + 1);
}
