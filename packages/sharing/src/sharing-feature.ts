import type { FeatureWithRoutes } from '@objectsmith/feature';
import type { RulesByType } from '@objectsmith/registry';
import type { SHARING_ROUTES, SHARING_RULE_ROUTES } from '@objectsmith/spec';
import { ARCHIVE } from './archive.js';
import { delegatedMembers } from './organization/delegated-members.js';
import { onLeaving } from './organization/on-leaving.js';
import { ORGANIZATION_OBJECTS } from './organization/organization-objects.js';
import { sharingParticipant } from './participant.js';
import { ruleHandlers } from './rules/rule-handlers.js';
import { sharingRuleRules } from './rules/rule-type.js';
import { giveNotice, OWE_NOTICE } from './rules/upgrade-notice.js';
import { shareSource } from './share-source.js';
import { eraseShares, sweepOrphans } from './shares/orphans.js';
import { shareHandlers } from './shares/share-handlers.js';
import { SHARING_TABLES } from './tables.js';

type Sharing = FeatureWithRoutes<keyof typeof SHARING_ROUTES | keyof typeof SHARING_RULE_ROUTES> & {
  types: Pick<RulesByType, 'sharing_rule'>;
};

/** Opens private records to managers, units, teams and single users. A deleted record can come back for `trashDays`. */
export function sharing({ trashDays }: { trashDays: number }): Sharing {
  return {
    tables: SHARING_TABLES,
    migrations: [OWE_NOTICE],
    onErased: eraseShares,
    archive: ARCHIVE,
    types: { sharing_rule: sharingRuleRules },
    systemObjects: ORGANIZATION_OBJECTS,
    shares: [shareSource],
    onLeaving,
    delegatedMembers,
    participants: () => [sharingParticipant],
    clocks: ({ environment }) => [sweepOrphans(environment, trashDays)],
    boot: giveNotice,
    handlers: (parts) => ({ ...shareHandlers(parts), ...ruleHandlers(parts) }),
  };
}
