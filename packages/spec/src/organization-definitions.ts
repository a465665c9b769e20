import type { FieldDefinition } from './schemas/field.js';
import type { ObjectDefinition } from './schemas/object.js';

const [UNIT, TEAM] = ['sys_business_unit', 'sys_team'];

const label = { type: 'text', maxLength: 255 } as const;
const user = { type: 'user', required: true } as const;

/** What rules call a unit or a team beside its `id`. Unlike that, it can be the same in every organization. */
const externalId = { ...label, unique: true } as const;

function memberOf(reference: string): FieldDefinition {
  return { type: 'lookup', reference, required: true, deleteBehavior: 'cascade' };
}

/** The system objects that say how an organization is built: who reports to whom, its units and its teams. */
export const ORGANIZATION_DEFINITIONS = {
  line: { name: 'sys_reporting_line', fields: { user_id: user, manager_id: user } },
  unit: {
    name: UNIT,
    fields: {
      name: { ...label, required: true },
      code: label,
      kind: label,
      parent_business_unit_id: { type: 'lookup', reference: UNIT, deleteBehavior: 'restrict' },
      active: { type: 'boolean', required: true, defaultValue: true },
      external_id: externalId,
    },
  },
  unitMember: {
    name: `${UNIT}_member`,
    fields: { business_unit_id: memberOf(UNIT), user_id: user },
  },
  team: { name: TEAM, fields: { name: { ...label, required: true }, external_id: externalId } },
  teamMember: { name: `${TEAM}_member`, fields: { team_id: memberOf(TEAM), user_id: user } },
} satisfies Record<string, ObjectDefinition>;
