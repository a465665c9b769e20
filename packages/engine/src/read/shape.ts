import { ObjectsmithError, remember } from '@objectsmith/core';
import { LIMITS, type Expand, type Query } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import { namedPath } from '../access/reach.js';
import type { Standing } from '../access/standing.js';
import type { FieldModel } from '../model/object-model.js';
import { ownPaths } from '../model/paths.js';
import type { Term } from '../query/term.js';
import type { ReadContext } from '../record-context.js';
import { fullProjection, Projection } from './projection.js';

/** Which fields to answer with, and which lookups to follow. */
export type ShapeRequest = Pick<Query, 'fields' | 'expand'>;

/** A shape request, checked against what the caller may name. */
export interface Shape {
  projection: Projection;
  /** `shapes` are tried in turn. There is none where the caller may read nothing of the target. */
  expansions: { field: FieldModel; shapes: Shape[] }[];
}

/** Checks a shape request at every hop. The `keys` of a sort are selected for the engine's own use. */
export function planShape(
  context: ReadContext,
  policy: Policy,
  standings: readonly Standing[],
  { fields, expand }: ShapeRequest,
  { keys = [], depth = 1 }: { keys?: Term[]; depth?: number } = {},
): Shape {
  const expansions = branchesOf(expand).map(([name, request]) => {
    if (depth > LIMITS.expandDepth) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `"expand" follows at most ${LIMITS.expandDepth} lookups in a row.`,
      );
    }
    const field = policy.field(name, standings);
    if (!field.reference) {
      throw new ObjectsmithError(
        'INVALID_FIELD',
        `"${name}" is not a lookup, so it cannot be expanded.`,
      );
    }
    const target = context.policies.of(context.schema.known(field.reference));
    const readers = target.permitted('read');
    const open = readers.length > 0 && context.schema.registry.isEnabled(target.model.packageId);
    if (!open) return { field, shapes: [] };
    const shape = planShape(context, target, readers, request, { depth: depth + 1 });
    return { field, shapes: [shape, ...formerShape(context, target, request)] };
  });
  const { policies } = context;
  if (!fields?.length) {
    const full = fullProjection(policy, policies, 'read');
    const projection = keys.every((key) => full.holds(key))
      ? full
      : new Projection(policy, policies, ownPaths(policy.model), { keys });
    return { projection, expansions };
  }
  const names = new Set(['id', ...fields, ...expansions.map(({ field }) => field.name)]);
  const shown = [...names].map((name) => namedPath(name, { policy, standings }, policies));
  return { projection: new Projection(policy, policies, shown, { keys }), expansions };
}

/** What is still shown of records that have gone out of reach, such as the name of someone who has left. */
function formerShape(context: ReadContext, target: Policy, { fields }: ShapeRequest): Shape[] {
  const former = target.model.system?.former;
  if (!former) return [];
  const names = former.fields.filter((name) => !fields?.length || fields.includes(name));
  const shown = ownPaths(target.model, ['id', ...names]);
  const guard = former.rows(context.access);
  return [
    { projection: new Projection(target, context.policies, shown, { guard }), expansions: [] },
  ];
}

function branchesOf(expand: Expand | undefined): [string, ShapeRequest][] {
  if (!Array.isArray(expand)) return Object.entries(expand ?? {});
  const branches = new Map<string, { expand: string[] }>();
  for (const path of expand) {
    const [head = '', ...rest] = path.split('.');
    const branch = remember(branches, head, () => ({ expand: [] }));
    if (rest.length > 0) branch.expand.push(rest.join('.'));
  }
  return [...branches];
}
