import { compilePattern, expressionFault } from '@objectsmith/core';
import { fieldTraits, isIndexable, issueAt, LIMITS, type Issue } from '@objectsmith/spec';
import { rulesOf } from '../object-expressions.js';
import type { Registry } from '../registry.js';
import { fieldOf, parentField, type ResolvedObject } from '../resolved-object.js';
import { checkFields } from './check-fields.js';

/** Checks what an object's shape alone cannot show. */
export function* checkObject(object: ResolvedObject, registry: Registry): Generator<Issue> {
  const { name, definition, packageId } = object;
  const item = { type: 'object', name };
  yield* checkFields(item, definition, object, registry);

  if (object.fields.size > LIMITS.fieldsPerObject) {
    const message = `An object has at most ${LIMITS.fieldsPerObject} fields; this one has ${object.fields.size}.`;
    yield issueAt(item, ['fields'], 'too_many_fields', message);
  }
  const namespace =
    packageId === null ? undefined : registry.packages.get(packageId)?.manifest.namespace;
  if (namespace !== undefined && !name.startsWith(`${namespace}_`)) {
    const message = `The objects of this package are named "${namespace}_…", as in "${namespace}_${name}".`;
    yield issueAt(item, ['name'], 'outside_namespace', message);
  }
  const sharingFault =
    object.sharingModel === 'controlled_by_parent' && parentFault(object, registry);
  if (sharingFault) yield issueAt(item, ['sharingModel'], 'invalid_sharing', sharingFault);

  for (const [at, index] of (definition.indexes ?? []).entries()) {
    for (const field of index.fields.flatMap((each) => fieldOf(object, each) ?? [])) {
      if (!isIndexable(field)) {
        const message = `"${field.name}" does not store a single plain value, so it cannot be indexed.`;
        yield issueAt(item, ['indexes', at, 'fields'], 'invalid_index', message);
      }
    }
  }
  const isSecret = (each = ''): boolean => {
    const field = object.fields.get(each);
    return field !== undefined && fieldTraits(field).isSecret;
  };
  if (isSecret(definition.nameField)) {
    yield issueAt(item, ['nameField'], 'invalid_field', 'A secret cannot name a record.');
  }
  for (const [rule, path] of rulesOf(definition)) {
    if ('field' in rule && isSecret(rule.field)) {
      const message = `"${rule.field}" is a secret, so no rule can read it. It takes "required", "minLength" and "maxLength".`;
      yield issueAt(item, [...path, 'field'], 'invalid_field', message);
    }
    const regex = rule.type === 'format' ? rule.regex : undefined;
    const fault = regex === undefined ? undefined : expressionFault(() => compilePattern(regex));
    if (fault) yield issueAt(item, [...path, 'regex'], 'invalid_expression', fault);
  }
}

function parentFault(object: ResolvedObject, registry: Registry): string | undefined {
  if (!parentField(object)) {
    return '"controlled_by_parent" needs a master_detail field, or a single required lookup.';
  }
  const seen = new Set<ResolvedObject>();
  let current: ResolvedObject | undefined = object;
  while (current?.sharingModel === 'controlled_by_parent') {
    if (seen.has(current)) return 'Its parents go round in a circle, so no record decides access.';
    seen.add(current);
    current = registry.object(parentField(current)?.reference ?? '');
  }
  return undefined;
}
