import { holdsScope, reachesTable, type KeyLimits } from '@objectsmith/spec';
import type { ObjectModel } from '../model/object-model.js';
import type { Schema } from '../model/schema.js';
import { hiddenWithInputs } from './hidden-fields.js';
import type { Standing } from './standing.js';

const NO_READS = { allowRead: false, allowExport: false, viewAllRecords: false };

const NO_WRITES = {
  allowCreate: false,
  allowEdit: false,
  allowDelete: false,
  allowTransfer: false,
  modifyAllRecords: false,
};

/**
 * A user's standing, cut down to an API key that has scopes. No such key writes a system object, since
 * grants, units and teams decide who may do what. What is worked out from objects beyond the key is hidden.
 */
export function withinKey(
  user: Standing,
  key: KeyLimits,
  model: ObjectModel,
  schema: Schema,
): Standing {
  if (!reachesTable(key, model.tableId)) {
    return { ...user, permission: {}, limit: 'with this API key, which is for other objects' };
  }
  const beyond = key.objects
    ? hiddenWithInputs(model, schema, (owner) => !reachesTable(key, owner.tableId))
    : [];
  return {
    ...user,
    permission: {
      ...user.permission,
      ...(!holdsScope(key, 'records:read') && NO_READS),
      ...((!holdsScope(key, 'records:write') || model.system) && NO_WRITES),
    },
    hidden: new Set([...user.hidden, ...beyond]),
    limit: model.system && 'with an API key that has scopes',
  };
}
