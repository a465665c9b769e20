import {
  COMMITS,
  ITEMS,
  NOTES,
  RUNNING_CHANGE,
  SEQUENCES,
  type Table,
} from '@objectsmith/driver-sql';
import { staysBehind, travels, type ArchivePart } from '@objectsmith/feature';
import {
  API_KEYS,
  KEY_NAMES,
  DEACTIVATIONS,
  FORMER_MEMBERS,
  GRANT_TABLES,
  INVITATIONS,
  MEMBERS,
  SECOND_FACTOR_EVENTS,
  SECOND_FACTOR_RULES,
} from '@objectsmith/identity';
import { JOBS } from '@objectsmith/jobs';
import { AUDIT, HISTORY, MAKERS } from '@objectsmith/metadata-protocol';

function grants(type: keyof typeof GRANT_TABLES, noun: string): ArchivePart {
  return travels(
    GRANT_TABLES[type],
    {
      id: 'id',
      organizationId: 'organization',
      userId: 'user',
      name: 'value',
      validFrom: 'value',
      validUntil: 'value',
      ownerId: 'user',
      createdAt: 'value',
      createdBy: 'user',
      updatedAt: 'value',
      updatedBy: 'user',
    },
    {
      lacks: ({ name }, { registry }) =>
        registry.served({ type, name }) ? undefined : `There is no ${noun} "${name}" to grant.`,
    },
  );
}

/** The say of the tables that no feature owns. */
export const CORE_PARTS: readonly ArchivePart[] = [
  grants('permission', 'permission set'),
  grants('position', 'position'),
  travels(SECOND_FACTOR_RULES, { organizationId: 'organization', createdAt: 'value' }),
  staysBehind('The audit of second factors belongs to its environment.', SECOND_FACTOR_EVENTS),
  staysBehind('API keys work only where they were made.', API_KEYS, KEY_NAMES),
  staysBehind('Invitations work only where they were made.', INVITATIONS),
  staysBehind('Jobs that wait run only where they were queued.', JOBS),
  staysBehind(
    'The history of metadata and the audit belong to their environment.',
    COMMITS,
    ITEMS,
    HISTORY,
    AUDIT,
    RUNNING_CHANGE,
    NOTES,
  ),
];

/** These travel as people, counters and packages. */
export const BUILT_IN: readonly Table[] = [
  MEMBERS,
  FORMER_MEMBERS,
  DEACTIVATIONS,
  SEQUENCES,
  MAKERS,
];
