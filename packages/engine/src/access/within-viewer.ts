import { and } from '@objectsmith/driver-sql';
import type { Standing } from './standing.js';

/**
 * A member's standing, cut down to what the admin who views as them may read too. An admin does not
 * command everything: outside tenancy and in system objects, a member may reach more.
 */
export function withinViewer(member: Standing, viewer: Standing | undefined): Standing {
  const both = (flag: 'allowRead' | 'allowExport'): boolean =>
    member.permission[flag] === true && viewer?.permission[flag] === true;
  const open = viewer ? and(viewer.sharing('read'), viewer.rules('read', 'using')) : false;
  return {
    ...member,
    permission: {
      ...member.permission,
      allowRead: both('allowRead'),
      allowExport: both('allowExport'),
    },
    hidden: new Set([...member.hidden, ...(viewer?.hidden ?? [])]),
    rules: (operation, clause) => and(member.rules(operation, clause), open),
  };
}
