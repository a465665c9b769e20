import { OPERATION_FLAGS, rowRules, type Operation } from '@objectsmith/core';
import { and, or, type Predicate } from '@objectsmith/driver-sql';
import type { RouteAnswer, RouteBody } from '@objectsmith/spec';
import { byId } from '../read/get-record.js';
import type { ReadContext } from '../record-context.js';
import { explainOpenings } from './explain-openings.js';
import { wallOf, type Policy } from './policy.js';
import type { Standing } from './standing.js';

type Question = RouteBody<'explainAccess'>;
type Explanation = RouteAnswer<'explainAccess'>;
type Layer = Explanation['layers'][number];

/** For each operation that may be asked about: the permission it takes, and the records it works on. */
const MEANINGS: Record<Question['operation'], [keyof typeof OPERATION_FLAGS, Operation]> = {
  read: ['read', 'read'],
  select: ['read', 'read'],
  export: ['export', 'read'],
  create: ['create', 'create'],
  insert: ['create', 'create'],
  edit: ['edit', 'edit'],
  update: ['edit', 'edit'],
  transfer: ['transfer', 'edit'],
  delete: ['delete', 'delete'],
};

/**
 * Puts each layer of a caller's policy to the test, on one record or on the object as a whole. It
 * looks only at records in `within`, so that the asker learns nothing from beyond their own wall.
 */
export async function explainAccess(
  context: ReadContext,
  question: Question,
  within: Predicate,
): Promise<Explanation> {
  const policy = context.policies.of(context.schema.serve(question.object));
  const [needed, operation] = MEANINGS[question.operation];
  const recordId = operation === 'create' ? undefined : question.recordId;
  const passes = async (test: Predicate): Promise<boolean> =>
    recordId !== undefined &&
    context.store.records.exists(policy.model.table, and(byId(recordId).where, within, test));

  const standing =
    recordId === undefined
      ? policy.standingIn(context.access.active?.organizationId)
      : await homeOf(policy, passes);
  if (!standing) {
    const detail =
      recordId === undefined
        ? 'The user has no active organization.'
        : "There is no such record within the user's reach.";
    return { allowed: false, layers: [{ layer: 'wall', verdict: 'denies', detail }] };
  }

  async function layer(
    name: Layer['layer'],
    test: (operation: Operation) => Predicate,
    detail: string,
  ): Promise<Layer> {
    // Whatever is changed must be readable too.
    const predicate = operation === 'create' ? test('create') : and(test('read'), test(operation));
    if (typeof predicate !== 'boolean' && recordId === undefined) {
      return { layer: name, verdict: 'narrows', detail };
    }
    return {
      layer: name,
      verdict: predicate === true || (await passes(predicate)) ? 'grants' : 'denies',
      detail,
    };
  }

  const flags = [
    ...new Set([needed, operation, ...(operation === 'create' ? [] : ['read' as const])]),
  ].map((each) => OPERATION_FLAGS[each]);
  const lacking = flags.filter((flag) => !standing.permission[flag]);
  const part =
    context.access.scope.find(({ organizationId }) =>
      standing.organizationIds?.includes(organizationId),
    ) ?? context.access.active;
  const holding = `The user is a ${part?.rung ?? 'MEMBER'} with the permission sets [${part?.permissionSets.map((set) => set.name).join(', ') ?? ''}]`;
  const rules = part
    ? rowRules(part, policy.model, operation).map((rule) => rule.name ?? 'unnamed')
    : [];
  const taken = needed === 'transfer' ? 'delete' : operation;
  const openedBy = await explainOpenings(context, policy.model, standing, taken, recordId);
  const layers: Layer[] = [
    lacking.length === 0
      ? {
          layer: 'object',
          verdict: 'grants',
          detail: `${holding}, and so has ${flags.join(', ')}.`,
        }
      : {
          layer: 'object',
          verdict: 'denies',
          detail: `${holding}, and so lacks ${lacking.join(', ')}.`,
        },
    {
      layer: 'wall',
      verdict: recordId === undefined ? 'narrows' : 'grants',
      detail: "Only records of the user's organizations are reached.",
    },
    {
      ...(await layer(
        'sharing',
        (each) => standing.sharing(each === 'read' ? each : taken),
        [
          `The sharing model is "${policy.model.sharingModel}".`,
          ...openedBy.map(({ detail }) => detail),
        ].join(' '),
      )),
      openedBy: openedBy.length > 0 ? openedBy : undefined,
    },
    await layer(
      'rows',
      (each) => standing.rules(each, each === 'create' ? 'check' : 'using'),
      `Row rules for this operation: [${rules.join(', ')}].`,
    ),
    {
      layer: 'fields',
      verdict: standing.hidden.size > 0 ? 'narrows' : 'neutral',
      detail: `Hidden fields: [${[...standing.hidden].join(', ')}].`,
    },
  ];
  return { allowed: layers.every(({ verdict }) => verdict !== 'denies'), layers };
}

/** The records on any side of a policy's walls. */
export function withinWalls(policy: Policy): Predicate {
  return or(...policy.standings.map(wallOf));
}

async function homeOf(
  policy: Policy,
  passes: (test: Predicate) => Promise<boolean>,
): Promise<Standing | undefined> {
  for (const standing of policy.standings) if (await passes(wallOf(standing))) return standing;
  return undefined;
}
