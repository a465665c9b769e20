import type { JsonObject } from '@objectsmith/spec';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { TEAMS, titleOf, UNITS, type Model } from '../fields/model.js';
import { readAll } from '../server/read-all.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { t } from '../words/t.js';
import { Hierarchy, type Place } from './hierarchy.js';

/** Units or teams: their records, and the object and field that say who is in each. */
export interface GroupKind {
  model: Model;
  members: string;
  key: string;
  /** The sentences that name the kind. */
  words: Record<'create' | 'find' | 'none' | 'taken' | 'everywhere', string> & {
    onlyHere: (here: string) => string;
    missing: (here: string, value: string) => string;
  };
}

export const UNIT_KIND = {
  model: UNITS,
  members: `${UNITS.name}_member`,
  key: 'business_unit_id',
  words: {
    create: t('New business unit'),
    find: t('Find a business unit'),
    none: t('There are no business units yet.'),
    taken: t('Another business unit has this name in rules.'),
    everywhere: t('In each organization, this means the business unit that has this name.'),
    onlyHere: (here: string) =>
      t(
        'This holds in {here} only. Give the business unit a name in rules to mean it in every organization.',
        { here },
      ),
    missing: (here: string, value: string) =>
      t('{here} has no business unit that rules call “{value}”.', { here, value }),
  },
};
export const TEAM_KIND = {
  model: TEAMS,
  members: `${TEAMS.name}_member`,
  key: 'team_id',
  words: {
    create: t('New team'),
    find: t('Find a team'),
    none: t('There are no teams yet.'),
    taken: t('Another team has this name in rules.'),
    everywhere: t('In each organization, this means the team that has this name.'),
    onlyHere: (here: string) =>
      t(
        'This holds in {here} only. Give the team a name in rules to mean it in every organization.',
        { here },
      ),
    missing: (here: string, value: string) =>
      t('{here} has no team that rules call “{value}”.', { here, value }),
  },
};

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
          detail: [
            record.active === false && t('Inactive'),
            asText(record.kind),
            asText(record.code),
          ]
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
