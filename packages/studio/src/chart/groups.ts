import type { JsonObject } from '@objectsmith/spec';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { TEAMS, titleOf, UNITS, type Model } from '../fields/model.js';
import { readAll } from '../server/read-all.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { Hierarchy, type Place } from './hierarchy.js';

/** Units or teams: their records, and the object and field that say who is in each. */
export interface GroupKind {
  model: Model;
  members: string;
  key: string;
}

export const UNIT_KIND = { model: UNITS, members: `${UNITS.name}_member`, key: 'business_unit_id' };
export const TEAM_KIND = { model: TEAMS, members: `${TEAMS.name}_member`, key: 'team_id' };

/** A unit or a team. */
export interface Group extends Place {
  record: JsonObject;
  /** What a rule calls it. */
  handle: string;
}

/** All units, or all teams, of the active organization. */
export function useGroups({ model }: GroupKind): UseQueryResult<Hierarchy<Group>> {
  const where = { organization_id: useWorkspace().organization?.id ?? null };
  return useQuery({
    queryKey: ['groups', model.name],
    async queryFn() {
      const records = await readAll(model.name, { where });
      return new Hierarchy(
        records.map((record): Group => ({
          id: asText(record.id),
          title: titleOf(model, record),
          detail: [record.active === false && 'Inactive', asText(record.kind), asText(record.code)]
            .filter(Boolean)
            .join(' · '),
          parentId: asText(record.parent_business_unit_id) || undefined,
          record,
          handle: asText(record.external_id ?? record.id),
        })),
      );
    },
  });
}
