import { holds } from '@objectsmith/core';
import type { SystemObject } from '@objectsmith/engine';
import { ORGANIZATION_DEFINITIONS, type ObjectDefinition } from '@objectsmith/spec';
import { reorganize } from '../stamps.js';
import { rewireLine } from './reporting-lines.js';
import { rewireUnit } from './rewire-unit.js';
import type { Rewiring } from './rewiring.js';

const { line, unit, unitMember, team, teamMember } = ORGANIZATION_DEFINITIONS;

/** Every member reads these, as they read their colleagues' names. Those who manage the members write them. */
function organizationObject(
  definition: ObjectDefinition,
  rewire?: (rewiring: Rewiring) => Promise<void>,
): SystemObject {
  return {
    definition,
    reach(access) {
      const may = holds(access, 'manage_org_users');
      const permission = {
        allowRead: true,
        allowCreate: may,
        allowEdit: may,
        allowDelete: may,
        allowExport: may,
      };
      const isConfined = access.isSystem && access.active !== undefined;
      return { permission, rows: true, everyOrganization: access.isOperator && !isConfined };
    },
    async onWrite({ transaction, values, previous: before }) {
      const after = values && Object.fromEntries(values);
      const organizationId = (after ?? before)?.organization_id as string;
      await reorganize(transaction, organizationId);
      await rewire?.({ transaction, organizationId, before, after });
    },
  };
}

/** The tables that `/data` serves. */
export const ORGANIZATION_OBJECTS: readonly SystemObject[] = [
  { ...organizationObject(line, rewireLine), columns: { manager_id: 'manager_user_id' } },
  organizationObject(unit, rewireUnit),
  organizationObject(unitMember),
  organizationObject(team),
  organizationObject(teamMember),
];
