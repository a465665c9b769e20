import { groupBy, parseExpression, remember, type Expression } from '@objectsmith/core';
import { and, type Operand, type SqlValue } from '@objectsmith/driver-sql';
import { expressionsOf } from '@objectsmith/registry';
import { sourceOf, type Json } from '@objectsmith/spec';
import { hasHooks } from '../hooks/hooks-at.js';
import { conditionalOptions } from '../model/conditional-options.js';
import { knownField, type FieldModel, type ObjectModel } from '../model/object-model.js';
import {
  endOf,
  isFormula,
  isRollup,
  nameOf,
  pathsBehind,
  pathsReadBy,
  restOf,
  type FieldPath,
} from '../model/paths.js';
import type { Schema } from '../model/schema.js';
import { TrueTerms } from '../query/true-terms.js';
import { byId } from '../read/get-record.js';
import { defaultExpression } from '../values/default-value.js';
import { targetsOpenTo } from './check-lookups.js';
import { lockInOrder } from './lock-parents.js';
import type { RecordDraft } from './record-draft.js';

/** For each lookup that some expressions follow, what they read from its record on. */
export type Followed = ReadonlyMap<FieldModel, readonly FieldPath[]>;

/** The stronger comes first: two writes that shared a record would deadlock if both then wanted it alone. */
const LOCKS = ['change', 'hold'] as const;
type Lock = (typeof LOCKS)[number];

const byExpression = new WeakMap<ObjectModel, WeakMap<Expression, Followed>>();
const byRules = new WeakMap<ObjectModel, Followed>();
const byOptions = new WeakMap<ObjectModel, Followed>();

export function followedBy(expression: Expression, model: ObjectModel, schema: Schema): Followed {
  const known = remember(byExpression, model, () => new WeakMap());
  return remember(known, expression, () => followedIn([expression], model, schema));
}

/** The same for all of an object's validation rules, `requiredWhen` and `readonlyWhen`. */
export function followedByRules(model: ObjectModel, schema: Schema): Followed {
  return remember(byRules, model, () => {
    const declared = { ...model.definition, fields: Object.fromEntries(model.fields) };
    const conditions = [...expressionsOf(declared)].filter(({ isCondition }) => isCondition);
    return followedIn(
      conditions.map(({ input }) => parseExpression(sourceOf(input))),
      model,
      schema,
    );
  });
}

/** The same for the `visibleWhen` of all its options. */
export function followedByOptions(model: ObjectModel, schema: Schema): Followed {
  return remember(byOptions, model, () =>
    followedIn(
      conditionalOptions(model, schema).map(({ condition }) => condition),
      model,
      schema,
    ),
  );
}

/** Whether what a new record's rules and defaults read may depend on the records that were created just before it. */
export function readsItsPeers(model: ObjectModel, schema: Schema): boolean {
  const defaults = [...model.fields.values()].flatMap((field) => defaultExpression(field) ?? []);
  return [
    followedByRules(model, schema),
    followedByOptions(model, schema),
    ...defaults.map((each) => followedBy(each, model, schema)),
  ]
    .flatMap((followed) => [...followed.values()].flat(2))
    .some((hop) => hop.model === model || isRollup(hop.field));
}

/** Reads what expressions need of the records that a draft points at, now and before its write. By default, its rules. */
export async function followLookups(
  draft: RecordDraft,
  followed = followedByRules(draft.model, draft.context.schema),
): Promise<void> {
  for (const [lookup, paths] of followed) {
    for (const id of new Set([draft.before(lookup.name), draft.get(lookup.name)])) {
      if (typeof id === 'string') draft.link(lookup.name, id, await read(draft, lookup, id, paths));
    }
  }
}

function followedIn(expressions: Expression[], model: ObjectModel, schema: Schema): Followed {
  const paths = pathsBehind(
    expressions.flatMap((each) => pathsReadBy(each, model, schema)),
    schema,
  );
  const far = [...paths.values()].filter(
    (path) => path.length > 1 && !isFormula(endOf(path).field),
  );
  return new Map(
    [...groupBy(far, ([{ field }]) => field)].map(([lookup, own]) => [
      lookup,
      own.map((path) => restOf(path) ?? path),
    ]),
  );
}

/** A rule sees the truth, but not of a record that the write may not point at: its verdict would tell of that. */
async function read(
  draft: RecordDraft,
  lookup: FieldModel,
  id: string,
  paths: readonly FieldPath[],
): Promise<Map<string, Json>> {
  const { context, model } = draft;
  const { schema, store } = context;
  const target = schema.known(lookup.reference);
  const terms = new TrueTerms(schema, draft.organizationId, context.policies.calendar);
  const isOld =
    id === draft.before(lookup.name) ||
    draft.settled?.includes(lookup.name) === true ||
    (target.system?.homes !== undefined && id === context.access.user?.id);
  const guard = and(terms.wall(model, target), isOld || targetsOpenTo(draft, lookup));
  const select = async (columns: Operand[], lock?: Lock): Promise<SqlValue[] | undefined> =>
    (await store.records.select({ table: target.table, columns, guard }, { ...byId(id), lock }))[0];

  // Two writes that each pass a rule on a figure could break it together, so they take turns at its record.
  const lockAtEnd = (path: FieldPath): Lock | undefined => {
    const end = endOf(path);
    if (isRollup(end.field)) return 'change';
    return path.length > 1 ? lockOn(end.model, draft) : undefined;
  };
  for (const lock of store.hasRowLocks ? LOCKS : []) {
    const some = paths.filter((path) => lockAtEnd(path) === lock);
    if (some.length === 0) continue;
    const ids = await select(some.map((path) => terms.of(toId(path)).operand));
    const ends = some.map((path, at) => ({ ...endOf(path), id: String(ids?.[at] ?? '') }));
    await lockInOrder(context, ends, lock);
  }
  const wanted = paths.map((path) => terms.of(path));
  const row = await select(
    wanted.map(({ operand }) => operand),
    lockOn(target, draft),
  );
  const values = paths.map((path, at): [string, Json] => [
    nameOf(path),
    wanted[at]?.decode(row?.[at] ?? null) ?? null,
  ]);
  return new Map([...values, ['id', row ? id : null]]);
}

/**
 * What a write has read stays so until it commits: a line must not slip in while its request is being sent.
 * A hook may go on to change that record, so its write takes it alone, unless that would hold up other tenants.
 */
function lockOn(target: ObjectModel, { context, model, previous }: RecordDraft): Lock | undefined {
  if (target.system) return undefined;
  const mayChange = target.tenanted && hasHooks(context, model, previous ? 'update' : 'create');
  return mayChange ? 'change' : 'hold';
}

/** The path to the id of the record at which a path ends. */
function toId(path: FieldPath): FieldPath {
  const [hop, rest] = [path[0], restOf(path)];
  return rest ? [hop, ...toId(rest)] : [{ ...hop, field: knownField(hop.model, 'id') }];
}
