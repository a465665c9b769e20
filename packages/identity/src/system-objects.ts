import { demandGrantable, holds, type Grant } from '@objectsmith/core';
import { column, oneOf } from '@objectsmith/driver-sql';
import { validationFailed, type SystemObject, type SystemWrite } from '@objectsmith/engine';
import { USER_OBJECT } from '@objectsmith/spec';
import type { Authenticator } from './authenticator.js';
import { GRANT_TABLES, MEMBERS } from './tables.js';

/** The members of the caller's own organizations, to read. */
const COLLEAGUES: SystemObject = {
  definition: {
    name: USER_OBJECT,
    tenancy: { enabled: false },
    fields: { name: { type: 'text' }, email: { type: 'email' } },
  },
  bare: true,
  homes: { table: MEMBERS.name, key: 'user_id' },
  reach: ({ scope }) => ({
    permission: { allowRead: true },
    rows: {
      kind: 'related',
      subject: column('id'),
      table: MEMBERS.name,
      key: 'user_id',
      where: oneOf(
        column('organization_id'),
        scope.map((part) => part.organizationId),
      ),
    },
  }),
};

function grantObject(
  field: string,
  type: Grant['type'],
  authenticator: Authenticator,
): SystemObject {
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
  return {
    definition: {
      name: GRANT_TABLES[type].name,
      fields: {
        user_id: { type: 'user', required: true },
        [field]: { type: 'text', required: true },
        valid_from: { type: 'datetime' },
        valid_until: { type: 'datetime' },
      },
      validations: [
        {
          type: 'script',
          name: 'empty_window',
          fields: ['valid_until'],
          condition: 'valid_until <= valid_from',
          message: '"valid_until" must be after "valid_from".',
        },
      ],
    },
    columns: { [field]: 'name' },
    reach(access) {
      const may = holds(access, 'manage_org_users');
      const permission = { allowRead: may, allowCreate: may, allowEdit: may, allowDelete: may };
      const isConfined = access.isSystem && access.active !== undefined;
      return { permission, rows: true, everyOrganization: access.isOperator && !isConfined };
    },
    onWrite({ values, ...write }) {
      if (values) check({ ...write, values });
      authenticator.invalidate(write.transaction);
    },
  };
}

/** The system tables that `/data` serves. */
export function identityObjects(authenticator: Authenticator): SystemObject[] {
  return [
    COLLEAGUES,
    grantObject('permission_set', 'permission', authenticator),
    grantObject('position', 'position', authenticator),
  ];
}
