import {
  own,
  type ObjectPermission,
  type PermissionSetDefinition,
  type RecordScope,
  type RowRule,
} from '@objectsmith/spec';
import type { OrganizationAccess } from './access.js';

/** What permissions need to know of an object. */
export interface Guarded {
  name: string;
  /** Whether its records belong to organizations. */
  tenanted: boolean;
}

export type Operation = 'read' | 'create' | 'edit' | 'delete';

/** The permission that each operation takes. */
export const OPERATION_FLAGS = {
  read: 'allowRead',
  create: 'allowCreate',
  edit: 'allowEdit',
  delete: 'allowDelete',
  transfer: 'allowTransfer',
  export: 'allowExport',
} as const;

export interface FieldPermission {
  readable: boolean;
  editable: boolean;
}

const RULE_OPERATIONS = {
  read: 'select',
  create: 'insert',
  edit: 'update',
  delete: 'delete',
} as const;

/**
 * Whether a caller's rung gives every operation on an object. Records outside tenancy are shared by
 * all organizations, so no single one's admin commands them.
 */
export function commands(part: OrganizationAccess, object: Guarded): boolean {
  return part.rung === 'PLATFORM_ADMIN' || (part.rung === 'TENANT_ADMIN' && object.tenanted);
}

/** The operations allowed on an object: the sum of the rung and all held sets. */
export function objectPermission(
  part: OrganizationAccess,
  object: Guarded,
): Required<ObjectPermission> {
  const entries = entriesOn(part, object);
  const everything = commands(part, object);
  const any = (flag: keyof ObjectPermission): boolean =>
    everything || entries.some((entry) => entry[flag]);
  const modifyAllRecords = any('modifyAllRecords');
  const viewAllRecords = modifyAllRecords || part.rung === 'TENANT_ADMIN' || any('viewAllRecords');
  return {
    allowRead: viewAllRecords || any('allowRead'),
    allowCreate: any('allowCreate'),
    allowEdit: modifyAllRecords || any('allowEdit'),
    allowDelete: modifyAllRecords || any('allowDelete'),
    allowTransfer: any('allowTransfer'),
    allowExport: any('allowExport'),
    viewAllRecords,
    modifyAllRecords,
  };
}

/** Whose private records the held sets open to an operation, beyond the caller's own. None of them takes in another's. */
export function scopesOf(
  part: OrganizationAccess,
  object: Guarded,
  operation: Operation,
): Exclude<RecordScope, 'own'>[] {
  const key = operation === 'read' ? 'readScope' : 'writeScope';
  const held = new Set(entriesOn(part, object).map((entry) => entry[key]));
  if (held.has('org')) return ['org'];
  if (held.has('unit_and_below')) held.delete('unit');
  return (['own_and_reports', 'unit', 'unit_and_below'] as const).filter((each) => held.has(each));
}

function entriesOn(
  part: OrganizationAccess,
  object: Guarded,
): NonNullable<PermissionSetDefinition['objects']>[string][] {
  return part.permissionSets.flatMap(
    ({ objects }) => own(objects, object.name) ?? own(objects, '*') ?? [],
  );
}

/** What the held sets say of a field. Among those that mention it, the most permissive wins. */
export function fieldPermission(
  part: OrganizationAccess,
  object: Guarded,
  field: string,
): FieldPermission {
  const key = `${object.name}.${field}`;
  const entries = part.permissionSets.flatMap((set) => own(set.fields, key) ?? []);
  if (entries.length === 0 || commands(part, object)) return { readable: true, editable: true };
  const readers = entries.filter((entry) => entry.readable !== false);
  return {
    readable: readers.length > 0,
    editable: readers.some((entry) => entry.editable === true),
  };
}

/** The row rules that bind an operation. A record passes when it meets any one of them. */
export function rowRules(
  part: OrganizationAccess,
  object: Guarded,
  operation: Operation,
): RowRule[] {
  if (commands(part, object)) return [];
  return part.permissionSets
    .flatMap((set) => set.rowLevelSecurity ?? [])
    .filter(
      (rule) =>
        rule.object === object.name &&
        rule.enabled !== false &&
        ['all', RULE_OPERATIONS[operation]].includes(rule.operation ?? 'all') &&
        (!rule.positions?.length || rule.positions.some((name) => part.positions.includes(name))),
    );
}
