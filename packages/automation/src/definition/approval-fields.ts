import { expressionFault, parseFlowExpression, partsOf } from '@objectsmith/core';
import { inDottedName, toField, type CheckSetting, type Reference } from '@objectsmith/registry';
import {
  APPROVER_VARIABLES,
  fieldTraits,
  isComputed,
  issueAt,
  isSystemField,
  type FlowDefinition,
  type Issue,
  type JsonPath,
} from '@objectsmith/spec';
import { objectOf } from '../nodes/start.js';
import { configOf } from './config-of.js';
import { nodesOf } from './flow-graph.js';
import { startOf } from './flow-trigger.js';

const INFERRED = { isInferred: true };
const STATUS_KEY = 'approvalStatusField';

/** The object of the record that a flow is about, if its start node says. */
export function subjectObject(flow: FlowDefinition): string | undefined {
  const start = configOf(startOf(flow), 'start');
  return start && objectOf(start);
}

/** The fields of a flow's record that its approvals name. */
export function approvalFields(flow: FlowDefinition): Reference[] {
  const object = subjectObject(flow);
  return object === undefined ? [] : [...fieldsOf(flow, object)];
}

/** Warns of the fields that an approval would pass over, and of those that no rename could follow. */
export function approvalCautions(flow: FlowDefinition, { row, registry }: CheckSetting): Issue[] {
  const object = subjectObject(flow);
  return [...fieldsOf(flow, object ?? '')].flatMap(({ field: name = '', path, behind }) => {
    if (behind || isSystemField(name)) return [];
    if (object === undefined) {
      const message = `Name the object of "${name}" in the start node's "objectName", so that renames are followed.`;
      return [issueAt(row, path, 'unknown_object', message)];
    }
    const field = registry.object(object)?.fields.get(name);
    if (!field) return [issueAt(row, path, 'unknown_field', `"${object}" has no field "${name}".`)];
    const holdsStatus = !isComputed(field) && (fieldTraits(field).isText || field.options);
    if (path.at(-1) !== STATUS_KEY || holdsStatus) return [];
    const message = `This node will fail: "${name}" cannot hold a status. Name a text or select field.`;
    return [issueAt(row, path, 'invalid_field', message)];
  });
}

function* fieldsOf(flow: FlowDefinition, object: string): Generator<Reference> {
  for (const { node, path: place } of nodesOf(flow)) {
    const { approvalStatusField: status, approvers = [] } = configOf(node, 'approval') ?? {};
    if (status) yield toField(object, status, [...place, 'config', STATUS_KEY], INFERRED);
    for (const [at, { type, value }] of approvers.entries()) {
      const path = [...place, 'config', 'approvers', at, 'value'];
      if (!value) continue;
      if (type === 'field' || type === 'manager') {
        yield* inDottedName(object, value, path, INFERRED);
      }
      if (type === 'expression') yield* inSource(object, value, path);
    }
  }
}

/** One that does not parse names nothing. The node's cautions report it. */
function inSource(object: string, source: string, path: JsonPath): Reference[] {
  const found: Reference[] = [];
  expressionFault(() => {
    for (const part of partsOf(parseFlowExpression(source, APPROVER_VARIABLES))) {
      const [of, key] = part.kind === 'call' ? part.args : [];
      const isOfRecord = of?.kind === 'variable' && APPROVER_VARIABLES.includes(of.name);
      if (part.kind === 'field') {
        found.push(toField(object, part.name, path, { ...INFERRED, at: part.at }));
      } else if (isOfRecord && key?.kind === 'literal' && typeof key.value === 'string') {
        found.push(toField(object, key.value, path, { ...INFERRED, at: key.at }));
      }
    }
  });
  return found;
}
