import { configOf, issueAt, nodesOf, triggerOf, whyUnarmed, type Issue } from '@objectsmith/spec';
import type { Registry } from '../registry.js';

/**
 * Under a wall, a scheduled flow that is not `perOrganization` runs in no organization. This finds
 * where it, or a flow that it calls, creates a tenant's record without saying whose.
 */
export function findPlatformScheduleOrgGaps(registry: Registry, name: string): Issue[] {
  const scheduled = registry.definition('flow', name);
  const trigger = scheduled && whyUnarmed(scheduled) === undefined && triggerOf(scheduled);
  if (!trigger || trigger.kind !== 'schedule' || trigger.perOrganization) return [];

  const gaps: Issue[] = [];
  const reached = new Set([name]);
  for (const each of reached) {
    for (const { node, path } of nodesOf(registry.definition('flow', each) ?? { nodes: [] })) {
      const called = configOf(node, 'subflow')?.flowName;
      if (called !== undefined) reached.add(called);
      const create = configOf(node, 'create_record');
      if (!create || create.fields.organization_id) continue;
      if (!registry.object(create.objectName)?.tenanted) continue;
      const message = `"${name}" is scheduled in no organization, so this record needs an "organization_id". Give it one, or set "perOrganization" on the schedule.`;
      const place = [...path, 'config', 'fields'];
      gaps.push(issueAt({ type: 'flow', name: each }, place, 'organization_required', message));
    }
  }
  return gaps;
}
