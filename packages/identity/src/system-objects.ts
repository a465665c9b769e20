import {
  demandGrantable,
  holds,
  ObjectsmithError,
  type Access,
  type Grant,
} from '@objectsmith/core';
import { column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { validationFailed, type SystemObject, type SystemWrite } from '@objectsmith/engine';
import { GRANT_DEFINITIONS, USER_DEFINITION } from '@objectsmith/spec';
import type { Authenticator } from './authenticator.js';
import { DelegatedGrants, type DelegatedMembers } from './delegated-grants.js';
import { FORMER_MEMBERS, GRANT_TABLES, MEMBERS } from './tables.js';

/** The members of the caller's own organizations, to read. */
const COLLEAGUES: SystemObject = {
  definition: USER_DEFINITION,
  bare: true,
  homes: { table: MEMBERS.name, key: 'user_id' },
  former: { fields: ['name'], rows: (access) => listedIn(FORMER_MEMBERS.name, access) },
  reach: (access) => ({ permission: { allowRead: true }, rows: listedIn(MEMBERS.name, access) }),
};

/** The users whom a table lists for one of the caller's organizations. */
function listedIn(table: string, { scope }: Access): Predicate {
  const organizationIds = scope.map((part) => part.organizationId);
  const where = oneOf(column('organization_id'), organizationIds);
  return { kind: 'related', subject: column('id'), table, key: 'user_id', where };
}

function grantObject(
  field: string,
  type: Grant['type'],
  authenticator: Authenticator,
  delegatedMembers: readonly DelegatedMembers[],
): SystemObject {
  const delegated = new DelegatedGrants(type, delegatedMembers);
  function check({ access, catalog, values }: Required<SystemWrite>): void {
    const granted = values.get(field) as string;
    if (!(type === 'permission' ? catalog.permissionSets : catalog.positions).has(granted)) {
      throw validationFailed([
        {
          field,
          code: 'unknown_name',
          message: `There is no ${field.replace('_', ' ')} "${granted}".`,
        },
      ]);
    }
    demandGrantable(access, { type, name: granted }, catalog);
  }
  /** With two grants for one time, to revoke one would take nothing away. */
  async function refuseTwin({ transaction, values }: Required<SystemWrite>): Promise<void> {
    const text = (key: string): string => values.get(key) as string;
    const [from, until] = ['valid_from', 'valid_until'].map(
      (key) => values.get(key) as string | null,
    );
    const held = {
      organizationId: text('organization_id'),
      userId: text('user_id'),
      name: text(field),
    };
    await transaction.takeTurn('grants', held.organizationId);
    const now = new Date().toISOString();
    const overlaps = (await transaction.table(GRANT_TABLES[type]).find(held)).some(
      ({ id, validFrom, validUntil }) =>
        id !== text('id') &&
        [validUntil, until].every(
          (end) => !end || [now, validFrom, from].every((start) => !start || start < end),
        ),
    );
    if (!overlaps) return;
    throw new ObjectsmithError(
      'RESOURCE_CONFLICT',
      `This member has been granted "${held.name}" for that time already. Change or revoke that grant.`,
    );
  }
  return {
    definition: GRANT_DEFINITIONS[type],
    columns: { [field]: 'name' },
    reach(access) {
      const rows = holds(access, 'manage_org_users') || delegated.rows(access);
      const may = rows !== false;
      const permission = { allowRead: may, allowCreate: may, allowEdit: may, allowDelete: may };
      const isConfined = access.isSystem && access.active !== undefined;
      return { permission, rows, everyOrganization: access.isOperator && !isConfined };
    },
    async onWrite({ values, ...write }) {
      if (values) {
        if (!holds(write.access, 'manage_org_users')) {
          await delegated.demand(
            write,
            values.get('user_id') as string,
            values.get(field) as string,
          );
        }
        check({ ...write, values });
        await refuseTwin({ ...write, values });
      }
      authenticator.invalidate(write.transaction);
    },
  };
}

/** The system tables that `/data` serves. */
export function identityObjects(
  authenticator: Authenticator,
  delegatedMembers: readonly DelegatedMembers[],
): SystemObject[] {
  return [
    COLLEAGUES,
    grantObject('permission_set', 'permission', authenticator, delegatedMembers),
    grantObject('position', 'position', authenticator, delegatedMembers),
  ];
}
