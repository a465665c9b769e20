import type {
  AccessChange,
  Difference,
  Issue,
  ItemAction,
  Json,
  Plan,
  SeedStep,
  StorageStep,
} from '@objectsmith/spec';
import { counted, inert, type Paint, type Style } from './terminal.js';

const VALUE_WIDTH = 100;

type Sign = '+' | '~' | '-' | '!';

const STYLES: Record<Sign, Style> = { '+': 'green', '~': 'yellow', '-': 'red', '!': 'red' };
const ITEM_SIGNS: Record<ItemAction, Sign> = { create: '+', update: '~', delete: '-' };
const RUN_OUTCOMES = {
  finish: ['~', 'to finish as begun'],
  cancel: ['-', 'to be cancelled'],
  resume: ['+', 'to come back'],
} as const;

const STEP_SIGNS: Record<StorageStep['action'], Sign> = {
  create_table: '+',
  add_column: '+',
  add_index: '+',
  restore: '+',
  rename: '~',
  convert: '~',
  recompute: '~',
  backfill: '+',
  rename_options: '~',
  retire: '-',
  drop_index: '-',
  purge: '-',
};

/** Whether a plan changes nothing. */
export function isEmptyPlan({ items, storage, drafts, legacy, seeds }: Plan): boolean {
  return items.length + storage.length === 0 && !drafts && !legacy && !seeds;
}

/** A plan for people to read: a sign for each change, then the counts. */
export function formatPlan(plan: Plan, paint: Paint): string {
  const line = (sign: Sign, text: string, indent = 2): string =>
    `${' '.repeat(indent)}${paint(STYLES[sign], sign)} ${inert(text)}`;
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint('bold', title), ...lines, ''] : [];
  const items = plan.items.flatMap(({ type, name, action, changes }) => [
    line(ITEM_SIGNS[action], `${type} ${name}`),
    ...(action === 'update' ? changes : fieldsOf(type, changes)).map((change) =>
      line(...describeDifference(change), 6),
    ),
  ]);
  return [
    ...section('Items', items),
    ...section(
      'Drafts',
      (plan.drafts ?? []).map(({ type, name, action }) =>
        line(ITEM_SIGNS[action], `${type} ${name}`),
      ),
    ),
    ...section(
      'Legacy rows',
      (plan.legacy ?? []).map(({ type, name, organizationId }) =>
        line('-', `${type} ${name} of ${organizationId}`),
      ),
    ),
    ...section(
      'Storage',
      plan.storage.map((step) => line(STEP_SIGNS[step.action], describeStep(step))),
    ),
    ...section(
      'Sample records',
      (plan.samples ?? []).map(({ object, field, id, before, after }) =>
        line('~', `${object}.${field} of ${id}: ${show(before)} → ${show(after)}`),
      ),
    ),
    ...section(
      'Seeds',
      (plan.seeds ?? []).flatMap(describeSeedStep).map((each) => line(...each)),
    ),
    ...section(
      'Waiting runs',
      (plan.runs ?? []).map(({ flow, waiting, outcome }) =>
        line(
          RUN_OUTCOMES[outcome][0],
          `${flow}: ${counted(waiting, 'run')} ${RUN_OUTCOMES[outcome][1]}`,
        ),
      ),
    ),
    ...section(
      'Access',
      plan.access.map((change) =>
        line(change.change === 'gain' ? '+' : '-', describeAccess(change)),
      ),
    ),
    ...section(
      'Warnings',
      plan.warnings.map((issue) => `  ${paint('yellow', '!')} ${describeIssue(issue)}`),
    ),
    ...section(
      'Problems',
      plan.problems.map((issue) => line('!', describeIssue(issue))),
    ),
    paint('bold', summarizePlan(plan)),
  ].join('\n');
}

/** A plan's counts in one line. */
export function summarizePlan(plan: Plan): string {
  if (isEmptyPlan(plan) && plan.problems.length === 0) return 'No changes.';
  const count = (action: ItemAction): number =>
    plan.items.filter((item) => item.action === action).length;
  const purges =
    plan.storage.some(({ action }) => action === 'purge') ||
    (plan.destructive && plan.legacy !== undefined);
  const { seeds = [] } = plan;
  const harms = [
    ...(plan.storage.some(({ action, rows }) => action === 'retire' && rows > 0) ? ['hides'] : []),
    ...(seeds.some(({ overwritten }) => overwritten > 0) ? ['overwrites'] : []),
  ];
  const danger = purges
    ? ' It destroys stored data for good.'
    : plan.destructive
      ? ` It ${harms.join(' and ') || 'hides'} stored data; an undo brings that back.`
      : '';
  const written = seeds.reduce((sum, step) => sum + step.created + step.updated + step.deleted, 0);
  const records = written > 0 ? `, ${counted(written, 'seeded record')}` : '';
  const problems = plan.problems.length > 0 ? ` ${counted(plan.problems.length, 'problem')}.` : '';
  const untried = plan.warnings.filter(({ code }) => code === 'not_tried').length;
  const gaps =
    untried > 0 ? ` ${counted(untried, 'check')} not made: the release can still be refused.` : '';
  const items = `${count('create')} to add, ${count('update')} to change, ${count('delete')} to delete`;
  return `Plan: ${items}, ${counted(plan.storage.length, 'storage step')}${records}.${danger}${problems}${gaps}`;
}

/** An issue in one line. */
export function describeIssue({ type, name, path, message, sampleIds }: Issue): string {
  return inert(
    `${type}${name && ` ${name}`}${path && ` at ${path}`}: ${message}${sampleIds?.length ? ` For example: ${sampleIds.slice(0, 3).join(', ')}` : ''}`,
  );
}

/** Of an item that comes or goes whole, only an object's fields are worth listing. */
function fieldsOf(type: string, changes: Difference[]): Difference[] {
  const { from, to } =
    (type.startsWith('object') ? changes.find(({ path }) => path === 'fields') : undefined) ?? {};
  return Object.entries(to ?? from ?? {}).map(([name, keys]: [string, Json]) => ({
    path: `fields.${name}`,
    [to ? 'to' : 'from']: keys,
  }));
}

function show(value: Json | undefined): string {
  const text = JSON.stringify(value);
  return text.length > VALUE_WIDTH ? `${text.slice(0, VALUE_WIDTH - 1)}…` : text;
}

function describeDifference({ path, from, to }: Difference): [Sign, string] {
  if (from === undefined) return ['+', `${path} = ${show(to)}`];
  if (to === undefined) return ['-', `${path} = ${show(from)}`];
  if (!Array.isArray(from) || !Array.isArray(to)) {
    return ['~', `${path}: ${show(from)} → ${show(to)}`];
  }
  // Of a long list, the members that differ say more than its start.
  const only = (list: Json[], other: Json[]): Json[] => {
    const known = new Set(other.map((member) => JSON.stringify(member)));
    return list.filter((member) => !known.has(JSON.stringify(member)));
  };
  const [gone, added] = [only(from, to), only(to, from)];
  const isLong = JSON.stringify(from).length > VALUE_WIDTH && gone.length + added.length > 0;
  return [
    '~',
    isLong
      ? `${path}: among others, ${show(gone)} → ${show(added)}`
      : `${path}: ${show(from)} → ${show(to)}`,
  ];
}

function describeStep({ action, object, field, from, rows }: StorageStep): string {
  const isIndex = action.endsWith('_index');
  const subject =
    field === undefined ? object : isIndex ? `${object}(${field})` : `${object}.${field}`;
  const size =
    action === 'create_table' || (action === 'add_column' && rows === 0)
      ? ''
      : ` (${counted(rows, field === undefined || isIndex ? 'record' : 'value')})`;
  return `${action.replace('_', ' ')} ${subject}${from === undefined ? '' : ` from ${from}`}${size}`;
}

function describeSeedStep({
  object,
  created,
  updated,
  deleted,
  overwritten,
}: SeedStep): [Sign, string][] {
  const loss =
    overwritten > 0
      ? `, overwriting ${counted(overwritten, 'value')} that the seed did not write`
      : '';
  const steps: [Sign, string, number, string][] = [
    ['+', 'create', created, ''],
    ['~', 'update', updated, loss],
    ['-', 'delete', deleted, ''],
  ];
  return steps
    .filter(([, , rows]) => rows > 0)
    .map(([sign, verb, rows, note]) => [
      sign,
      `${verb} ${counted(rows, 'record')} of ${object}${note}`,
    ]);
}

function describeAccess({
  kind,
  name,
  operation,
  change,
  rule,
  users,
  organizations,
}: AccessChange): string {
  if (kind === 'endpoint') {
    return `anyone ${change}s ${String(operation)} without signing in, by the api ${name}`;
  }
  const what =
    kind === 'capability' || kind === 'action'
      ? `the ${kind} ${name}${kind === 'action' ? ', which runs as the system' : ''}`
      : `${String(operation)} on ${kind === 'rows' ? `some records of ${name}` : name}`;
  return `${counted(users, 'user')} in ${counted(organizations, 'organization')} ${change}${users === 1 ? 's' : ''} ${what}${rule === undefined ? '' : `, by the sharing rule ${rule}`}`;
}
