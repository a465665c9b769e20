import { expressionFault, fieldReads } from '@objectsmith/core';
import { acceptValue, Fault, syntaxFault } from '@objectsmith/engine';
import { expressionIssues, unknownNames, type ItemRow, type Registry } from '@objectsmith/registry';
import {
  actionAddress,
  hasAddress,
  fieldTraits,
  issueAt,
  placeholdersIn,
  sourceOf,
  type ActionDefinition,
  type Issue,
  type JsonPath,
} from '@objectsmith/spec';
import { neededBy } from './action-references.js';
import { conditionsOf, parseCondition } from './conditions.js';
import { inputOf, SUBJECT_PARAMS } from './inputs-of.js';

type Flaw = [path: JsonPath, message: string];

/** What keeps an action from running. */
export function actionFaults(action: ActionDefinition, row: ItemRow, registry: Registry): Issue[] {
  const object = registry.object(action.objectName ?? '');
  const unknown = unknownNames(row, neededBy(action), registry);
  const flaws = [...subjectFlaws(action), ...targetFlaws(action, registry)];
  return [
    ...unknown,
    ...conditionsOf(action).flatMap(([key, input]) => {
      const placed = { input, path: [key], isCondition: true };
      return expressionIssues(row, object, placed, registry, parseCondition);
    }),
    ...[...flaws, ...(unknown.length === 0 ? paramFlaws(action, registry) : [])].map(
      ([path, message]) => issueAt(row, path, 'invalid_action', message),
    ),
  ];
}

function* subjectFlaws(action: ActionDefinition): Generator<Flaw> {
  const { objectName, type = 'script', runAs } = action;
  if (objectName?.startsWith('sys_')) yield [['objectName'], 'A system object takes no action.'];
  if (runAs === 'system' && type !== 'script') {
    yield [['runAs'], 'Only a script can run as the system. A flow has a "runAs" of its own.'];
  }
  for (const [key, input] of objectName === undefined ? conditionsOf(action) : []) {
    const source = sourceOf(input);
    const parses = expressionFault(() => parseCondition(source)) === undefined;
    if (parses && fieldReads(parseCondition(source)).length > 0) {
      yield [[key], 'A global action has no record to read. Give it an "objectName".'];
    }
  }
}

function* targetFlaws(action: ActionDefinition, registry: Registry): Generator<Flaw> {
  const { type = 'script', target, body, params = [] } = action;
  const syntax = syntaxFault(body?.source);
  if (syntax !== undefined) yield [['body', 'source'], `The body does not parse: ${syntax}.`];
  if (!target) {
    if (type !== 'script') yield [['target'], `An action of the type "${type}" needs a "target".`];
    else if (!body) yield [['body'], 'A script needs a "body", or a function in "target".'];
  } else if (type === 'form' || type === 'modal') {
    const { viewKind, config } = registry.definition('view', target) ?? {};
    if (viewKind !== 'form' && !config?.sections && !registry.object(target)) {
      yield [['target'], `"${target}" is neither a form view nor an object. Pages are not shown.`];
    }
  } else if (hasAddress(type)) {
    if (!actionAddress(action, 'https://this.invalid', () => '1')) {
      const takes = {
        url: 'a path, or an http, https, mailto or tel address',
        api: 'a path on this server that does not manage accounts, access or metadata. To call another system, start a flow with an "http" step',
      };
      yield [['target'], `"target" takes ${takes[type]}.`];
    }
    for (const { of, name } of placeholdersIn(target)) {
      if (of === 'param' && !params.some((param) => (param.name ?? param.field) === name)) {
        yield [['target'], `There is no param "${name}".`];
      }
    }
  }
}

function* paramFlaws(
  { objectName, params = [] }: ActionDefinition,
  registry: Registry,
): Generator<Flaw> {
  const object = registry.object(objectName ?? '');
  const names = new Set<string>();
  for (const [at, param] of params.entries()) {
    const input = inputOf(param, object);
    const { name, type, defaultValue = null } = input;
    const { needs } = fieldTraits(input);
    const path = ['params', at];
    if (name === '') yield [path, 'A param needs a "name" or a "field".'];
    else if (names.has(name)) yield [path, `Two params are called "${name}".`];
    names.add(name);
    if (SUBJECT_PARAMS.includes(name)) continue;
    if (param.field !== undefined && !object) {
      yield [path, 'A global action has no field to borrow. Give the param a "type".'];
    } else if (needs === 'options' && !input.options?.length) {
      yield [path, `A ${type} needs at least one option.`];
    } else if (needs === 'reference' && param.field === undefined && !param.reference) {
      yield [path, `A ${type} names its object in "reference".`];
    } else {
      const fault = acceptValue(defaultValue, input);
      if (fault instanceof Fault) yield [[...path, 'defaultValue'], `It ${fault.message}.`];
    }
  }
}
