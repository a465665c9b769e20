import { filterFault, groupBy, remember } from '@objectsmith/core';
import {
  definitionOf,
  inFilter,
  publicField,
  RUNS_EVERYWHERE,
  toFields,
  toObject,
  unknownNames,
  type ItemRow,
  type Reference,
  type Registry,
  type TypeRules,
} from '@objectsmith/registry';
import {
  API_ROOT,
  holdsFiles,
  issueAt,
  type EndpointDefinition,
  type Issue,
  type JsonPath,
} from '@objectsmith/spec';
import { faultFindings } from '../fault-findings.js';

/** Where the paths of endpoints begin. */
export const APPS = `${API_ROOT}/apps/`;

type Flaw = [path: JsonPath, message: string];

export const endpointRules: TypeRules<EndpointDefinition> = {
  // As for an action, they count only against a change that takes something away.
  references: (endpoint) => [...neededBy(endpoint)].map((each) => ({ ...each, isInferred: true })),
  check(endpoint, setting) {
    const { row, registry, isWalled } = setting;
    const faults = endpointFaults(endpoint, row, registry);
    const { problems, warnings } = faultFindings(faults, setting);
    const rival = rivalOf(endpoint, registry);
    if (rival) {
      const message = `The api "${rival.name}" is at ${operationOf(endpoint)} already.`;
      problems.push(issueAt(row, ['path'], 'path_conflict', message));
    }
    if (endpoint.authRequired === false && faults.length === 0) {
      const message = `Anyone can call ${operationOf(endpoint)} without signing in${isWalled ? ', for every organization' : ''}.`;
      warnings.push(issueAt(row, ['authRequired'], 'open_to_all', message));
    }
    return { problems, warnings };
  },
  isIdle: () => false,
  reach: () => RUNS_EVERYWHERE,
  ownRecords: null,
};

/** An endpoint's method and path. A slash at the end does not count. */
export function operationOf({ method, path }: { method: string; path: string }): string {
  return `${method} ${path.replace(/\/$/, '')}`;
}

const claims = new WeakMap<Registry, Map<string, EndpointDefinition[]>>();

/** Another endpoint at the same method and path. */
export function rivalOf(
  endpoint: EndpointDefinition,
  registry: Registry,
): EndpointDefinition | undefined {
  const all = remember(claims, registry, () =>
    groupBy(
      registry.list('api').flatMap((row) => definitionOf(row, 'api') ?? []),
      operationOf,
    ),
  );
  return all.get(operationOf(endpoint))?.find(({ name }) => name !== endpoint.name);
}

function* neededBy({ type, target, objectParams = {} }: EndpointDefinition): Generator<Reference> {
  if (type === 'flow' && target) yield { target: { type, name: target }, path: ['target'] };
  const { object = target, fields, filter } = objectParams;
  if (type !== 'object_operation' || object === undefined) return;
  if (target === object) yield toObject(object, ['target']);
  if (objectParams.object) yield toObject(object, ['objectParams', 'object']);
  yield* toFields(object, fields, ['objectParams', 'fields']);
  yield* inFilter(object, filter, ['objectParams', 'filter']);
}

/** What keeps an endpoint from being served. */
export function endpointFaults(
  endpoint: EndpointDefinition,
  row: ItemRow,
  registry: Registry,
): Issue[] {
  const unknown = unknownNames(row, neededBy(endpoint), registry);
  const flaws = [...flawsOf(endpoint)];
  if (endpoint.authRequired === false && unknown.length + flaws.length === 0) {
    flaws.push(...opennessFlaws(endpoint, registry));
  }
  return [
    ...unknown,
    ...flaws.map(([path, message]) => issueAt(row, path, 'invalid_api', message)),
  ];
}

function* flawsOf({
  path,
  method,
  type,
  target,
  objectParams = {},
}: EndpointDefinition): Generator<Flaw> {
  const { object = target, operation, filter } = objectParams;
  if (!path.startsWith(APPS) || !/^(?:\w[\w.-]*(?:\/|$))+$/.test(path.slice(APPS.length))) {
    yield [
      ['path'],
      `A path starts with "${APPS}", and goes on with plain names, as in "${APPS}shop/orders".`,
    ];
  }
  const reads = type === 'object_operation' && (operation === 'find' || operation === 'get');
  if (type === 'flow') {
    if (!target) yield [['target'], 'Name the flow in "target".'];
  } else if (type !== 'object_operation') {
    yield [['type'], 'Only a "flow" or an "object_operation" is served.'];
  } else if (!object || object.startsWith('sys_') || !operation) {
    yield [['objectParams'], 'Name one of the app\'s own objects in "object", and an "operation".'];
  }
  // A link on any other site can make a browser send a GET, with its user's cookie.
  if (method === 'GET' && !reads) yield [['method'], 'A GET only reads records. Use POST.'];
  const fault = reads ? filterFault(filter) : 'Only "find" and "get" take a filter.';
  if (filter !== undefined && fault !== undefined) yield [['objectParams', 'filter'], fault];
}

/** A stranger has no permissions, so the system acts for them. The endpoint has to spell out how far. */
function* opennessFlaws(
  { type, target = '', objectParams = {} }: EndpointDefinition,
  registry: Registry,
): Generator<Flaw> {
  const { object: name = target, operation, fields } = objectParams;
  if (type === 'flow') {
    const { runAs, requiredPermissions = [] } = registry.definition(type, target) ?? {};
    if (runAs !== 'system' || requiredPermissions.length > 0) {
      const message = `To be open to all, the flow "${target}" has to say "runAs": "system", and take no "requiredPermissions".`;
      yield [['authRequired'], message];
    }
  } else if (operation === 'update' || operation === 'delete') {
    yield [
      ['authRequired'],
      `Strangers cannot ${operation} records. Let a flow decide what they may do.`,
    ];
  } else if (!fields) {
    yield [['objectParams'], 'To be open to all, it has to list its "fields".'];
  } else if (operation === 'create') {
    const object = registry.object(name);
    for (const [at, each] of fields.entries()) {
      const field = object && publicField(object, each);
      if (field && !holdsFiles(field)) continue;
      const message = `Strangers cannot set "${each}": it is a lookup, a file, hidden, or the server's to set.`;
      yield [['objectParams', 'fields', at], message];
    }
  }
}
