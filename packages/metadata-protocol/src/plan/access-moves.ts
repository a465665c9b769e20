import {
  commands,
  fieldPermission,
  objectPermission,
  OPERATION_FLAGS,
  rowRules,
  scopesOf,
  type OrganizationAccess,
} from '@objectsmith/core';
import type { ResolvedObject } from '@objectsmith/registry';
import {
  sourceOf,
  type AccessChange,
  type ObjectPermission,
  type RecordScope,
  type RowRule,
} from '@objectsmith/spec';
import { OPENNESS } from '../admit/object-reach.js';

export type Move = Omit<AccessChange, 'users' | 'organizations'>;

/** One member's access to one object on one side of a change. The names are those after it. */
export interface Side {
  part: OrganizationAccess;
  object: ResolvedObject | undefined;
}

const FLAGS = {
  ...OPERATION_FLAGS,
  viewAll: 'viewAllRecords',
  modifyAll: 'modifyAllRecords',
} as const;
const NOTHING: ObjectPermission = {};

const changeTo = (gained: boolean | undefined): Move['change'] => (gained ? 'gain' : 'lose');

/** The capabilities that a member gains and loses. The operator always holds them all. */
export function capabilityMoves(before: OrganizationAccess, after: OrganizationAccess): Move[] {
  const names =
    after.rung === 'PLATFORM_ADMIN' ? [] : [...before.capabilities, ...after.capabilities];
  return names
    .filter((name) => before.capabilities.has(name) !== after.capabilities.has(name))
    .map((name) => ({ kind: 'capability', name, change: changeTo(after.capabilities.has(name)) }));
}

/**
 * What a member gains and loses on one object. An admin's reach is every object, so it moves only
 * where one is switched off or on with its package.
 */
export function* objectMoves(
  name: string,
  before: Side,
  after: Side,
  isSwitched: boolean,
): Generator<Move> {
  const isAdmin = [before, after].every(({ part, object }) => !object || commands(part, object));
  if (isAdmin && !isSwitched) return;
  const [had = NOTHING, has = NOTHING] = [before, after].map(
    ({ part, object }) => object && objectPermission(part, object),
  );
  for (const [operation, flag] of Object.entries(FLAGS)) {
    if (Boolean(had[flag]) !== Boolean(has[flag])) {
      yield { kind: 'object', name, operation, change: changeTo(has[flag]) };
    }
  }
  const [was, is] = [before.object, after.object];
  if (!was || !is) return;

  const writes = (permission: ObjectPermission): boolean =>
    permission.allowEdit === true || permission.allowCreate === true;
  for (const field of is.fields.keys()) {
    const [from, to] = [
      fieldPermission(before.part, was, field),
      fieldPermission(after.part, is, field),
    ];
    if (!was.fields.has(field)) continue;
    const move = { kind: 'field', name: `${name}.${field}` } as const;
    if (had.allowRead && has.allowRead && from.readable !== to.readable) {
      yield { ...move, operation: 'read', change: changeTo(to.readable) };
    }
    if (writes(had) && writes(has) && from.editable !== to.editable) {
      yield { ...move, operation: 'edit', change: changeTo(to.editable) };
    }
  }

  for (const operation of ['read', 'create', 'edit', 'delete'] as const) {
    if (!had[FLAGS[operation]] || !has[FLAGS[operation]]) continue;
    const [from, to] = [rowRules(before.part, was, operation), rowRules(after.part, is, operation)];
    const side = operation === 'read' ? 'read' : 'edit';
    const lifted = operation === 'read' ? 'viewAllRecords' : 'modifyAllRecords';
    const shared = operation !== 'create' && !has[lifted];
    const opening = shared ? OPENNESS[is.sharingModel][side] - OPENNESS[was.sharingModel][side] : 0;
    const isScoped = shared && !had[lifted] && goesByOwner(was, side) && goesByOwner(is, side);
    const [held, holds] = [scopesOf(before.part, was, side), scopesOf(after.part, is, side)];
    if (opening > 0 || opensMore(from, to) || (isScoped && widens(held, holds))) {
      yield { kind: 'rows', name, operation, change: 'gain' };
    }
    if (opening < 0 || opensMore(to, from) || (isScoped && widens(holds, held))) {
      yield { kind: 'rows', name, operation, change: 'lose' };
    }
  }
}

function goesByOwner({ sharingModel }: ResolvedObject, side: 'read' | 'edit'): boolean {
  return sharingModel === 'private' || (sharingModel === 'public_read' && side === 'edit');
}

/** Whether some scopes take in owners that others do not. */
function widens(from: readonly RecordScope[], to: readonly RecordScope[]): boolean {
  const held = from.includes('unit_and_below') ? [...from, 'unit'] : from;
  return !from.includes('org') && to.some((scope) => !held.includes(scope));
}

/** Rules add up, and having none opens everything. */
function opensMore(from: RowRule[], to: RowRule[]): boolean {
  const text = ({ using, check }: RowRule): string =>
    JSON.stringify([using, check].map((clause) => clause && sourceOf(clause)));
  const known = new Set(from.map(text));
  return from.length > 0 && (to.length === 0 || to.some((rule) => !known.has(text(rule))));
}
