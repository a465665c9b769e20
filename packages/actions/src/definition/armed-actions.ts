import {
  fieldReads,
  groupBy,
  ObjectsmithError,
  remember,
  type Expression,
} from '@objectsmith/core';
import type { Input } from '@objectsmith/engine';
import { definitionOf, type ItemRow, type Registry } from '@objectsmith/registry';
import {
  byName,
  didYouMean,
  invokedName,
  sourceOf,
  type ActionDefinition,
} from '@objectsmith/spec';
import { actionFaults } from './action-faults.js';
import { parseCondition, type ConditionKey } from './conditions.js';
import { inputsOf, SELECTION } from './inputs-of.js';
import { widens } from './widens.js';

/** What stands in a route for the object of an action that has none. */
export const GLOBAL = 'global';

/** An action that runs, with what follows from its definition. */
export interface ArmedAction extends ActionDefinition {
  type: NonNullable<ActionDefinition['type']>;
  inputs: Input[];
  conditions: Record<ConditionKey, Expression>;
  needsRecord: boolean;
  takesSelection: boolean;
  /** It gives more than its caller's own permissions do. */
  widens: boolean;
  /** For the engine: the objects whose records its body has to lock as it reads them. */
  contested: Set<string>;
}

interface Entry {
  row: ItemRow;
  /** The action, or why it does not run, as a sentence. */
  armed: ArmedAction | string;
}

const known = new WeakMap<Registry, Map<unknown, Entry[]>>();

function entriesIn(registry: Registry): Map<unknown, Entry[]> {
  return remember(known, registry, () => {
    const rows = registry.list('action').sort(byName);
    const entries = rows.map((row) => ({ row, armed: arm(row, registry) }));
    return groupBy(entries, ({ row }): unknown => row.body.objectName ?? GLOBAL);
  });
}

/** The actions that run under a snapshot: an object's, or all. */
export function armedActions(registry: Registry, object?: string): ArmedAction[] {
  const all = entriesIn(registry);
  const entries = object === undefined ? [...all.values()].flat() : (all.get(object) ?? []);
  return entries.flatMap(({ armed }) => (typeof armed === 'string' ? [] : armed));
}

/** The script or flow action that a request means: its object's, or else a global one. */
export function actionNamed(registry: Registry, object: string, name: string): ArmedAction {
  const [own, global] = [object, GLOBAL].map((each) => entriesIn(registry).get(each) ?? []);
  const among = (entries: Entry[] = []): Entry | undefined =>
    entries.find(({ row }) => row.name === name) ??
    entries.find(({ row }) => invokedName(row.name) === name);
  const entry = among(own) ?? among(global);
  if (!entry) {
    const hint = didYouMean(name, own?.map(({ row }) => invokedName(row.name)) ?? []);
    throw new ObjectsmithError('RESOURCE_NOT_FOUND', `"${object}" has no action "${name}".${hint}`);
  }
  const { armed, row } = entry;
  const { type = 'script' } = definitionOf(row, 'action') ?? {};
  if (type !== 'script' && type !== 'flow') {
    const message = `"${name}" is an action of the type "${type}", which a browser carries out.`;
    throw new ObjectsmithError('INVALID_REQUEST', message);
  }
  if (typeof armed !== 'string') return armed;
  throw new ObjectsmithError('ACTION_DISABLED', `The action "${name}" does not run. ${armed}`);
}

function arm(row: ItemRow, registry: Registry): ArmedAction | string {
  const action = definitionOf(row, 'action');
  if (!action) return 'Its definition is malformed.';
  if (!registry.isEnabled(row.packageId)) return 'Its package is disabled.';
  const [fault] = actionFaults(action, row, registry);
  if (fault) return fault.message;
  const { type = 'script', target = '', visible = true, disabled = false } = action;
  const conditions = { visible: expressionOf(visible), disabled: expressionOf(disabled) };
  const flow = type === 'flow' ? registry.served({ type, name: target }) : undefined;
  return {
    ...action,
    type,
    inputs: inputsOf(action, registry.object(action.objectName ?? '')),
    conditions,
    needsRecord: Object.values(conditions).some((each) => fieldReads(each).length > 0),
    takesSelection: JSON.stringify([row.body, flow?.body]).includes(SELECTION),
    widens: widens(action, flow?.body),
    contested: new Set(),
  };
}

function expressionOf(condition: NonNullable<ActionDefinition[ConditionKey]>): Expression {
  return typeof condition === 'boolean'
    ? { kind: 'literal', value: condition }
    : parseCondition(sourceOf(condition));
}
