import { remember } from '@objectsmith/core';
import type { Registry } from '@objectsmith/registry';
import { issueAt, type Issue } from '@objectsmith/spec';
import { ask } from '../nodes/nodes.js';
import { flowsReached, nodesOf } from './flow-graph.js';
import { triggerOf, whyUnarmed } from './flow-trigger.js';

const known = new WeakMap<Registry, Map<string, Issue[]>>();

/** The gaps that a flow has a part in: as the one that is scheduled, or as the one that creates the record. */
export function scheduleGaps(registry: Registry, name: string): Issue[] {
  const byFlow = remember(known, registry, () => {
    const found = new Map<string, Issue[]>();
    for (const scheduled of registry.list('flow')) {
      for (const gap of gapsOf(registry, scheduled.name)) {
        for (const flow of new Set([scheduled.name, gap.name])) {
          remember(found, flow, () => []).push(gap);
        }
      }
    }
    return found;
  });
  return byFlow.get(name) ?? [];
}

/**
 * Under a wall, a scheduled flow that is not `perOrganization` runs in no organization. This finds
 * where it, or a flow that it calls, creates a tenant's record without saying whose.
 */
function gapsOf(registry: Registry, name: string): Issue[] {
  const scheduled = registry.definition('flow', name);
  const trigger = scheduled && whyUnarmed(scheduled) === undefined && triggerOf(scheduled);
  if (!trigger || trigger.kind !== 'schedule' || trigger.perOrganization) return [];
  if (registry.isDormant({ type: 'flow', name })) return [];
  if (trigger.dates && registry.object(trigger.dates.object)?.tenanted !== false) return [];

  const gaps: Issue[] = [];
  for (const each of flowsReached(name, (called) => registry.definition('flow', called))) {
    for (const { node, path } of nodesOf(registry.definition('flow', each) ?? { nodes: [] })) {
      const isGap = ask(node, (kind, config) => kind.records(config)).some(
        ({ object, action, namesOrganization }) =>
          action === 'create' && !namesOrganization && registry.object(object)?.tenanted,
      );
      if (!isGap) continue;
      const message = `"${name}" is scheduled in no organization, so this record needs an "organization_id". Give it one, or set "perOrganization" on the schedule.`;
      const place = [...path, 'config', 'fields'];
      gaps.push(issueAt({ type: 'flow', name: each }, place, 'organization_required', message));
    }
  }
  return gaps;
}
