import { quoted } from '@objectsmith/cells';
import { ObjectsmithError, type Caller } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';
import { definitionOf, fieldOf, type ItemRow } from '@objectsmith/registry';
import { byName, didYouMean, type MappingDefinition } from '@objectsmith/spec';
import { obstaclesIn } from './obstacles-in.js';

/** A stored mapping, with why a caller cannot import with it, if they cannot. */
export interface FoundMapping {
  row: ItemRow;
  mapping: MappingDefinition | undefined;
  refusal: string | undefined;
}

/** The mappings for an object that a caller may know of. Whoever imports may use them, though only authors read them. */
export async function findMappings(
  { environment, engine, protocol }: CoreParts,
  caller: Caller,
  name: string,
): Promise<FoundMapping[]> {
  const { registry } = environment.current;
  const { fields } = engine.records(caller).describe(name);
  const hidden = new Set(fields.flatMap((each) => (each.hiddenIn === 'all' ? each.name : [])));
  const object = registry.object(name);
  function refusalOf(mapping: MappingDefinition | undefined): string | undefined {
    if (!mapping || !object) return 'It is malformed. Saving it again says where.';
    const targets = mapping.fieldMapping.flatMap(({ target }) => target);
    const named = [...targets, ...(mapping.upsertKey ?? [])];
    if (named.some((field) => hidden.has(field))) {
      return 'It names a field that is hidden from you.';
    }
    const unknown = named.find((field) => !fieldOf(object, field));
    if (unknown !== undefined) return `"${name}" has no field "${unknown}".`;
    const reasons = obstaclesIn(mapping, registry).map(({ reason }) => reason);
    return reasons.length > 0 ? reasons.slice(0, 5).join(' ') : undefined;
  }

  const rows = registry
    .list('mapping')
    .filter(({ body, packageId }) => body.targetObject === name && registry.isEnabled(packageId));
  if (rows.length === 0) return [];
  return (await protocol.visibility.items(caller, rows, 'mapping')).sort(byName).map((row) => {
    const mapping = definitionOf(row, 'mapping');
    return { row, mapping, refusal: refusalOf(mapping) };
  });
}

/** The one of them that an import names. */
export function mappingNamed(
  found: readonly FoundMapping[],
  object: string,
  name: string,
): MappingDefinition {
  const details = { option: 'mappingName' };
  const named = found.find(({ row }) => row.name === name);
  if (!named) {
    const known = found.map(({ row }) => row.name);
    const message = `"${object}" has no mapping ${quoted(name)}.${didYouMean(name, known)}`;
    throw new ObjectsmithError('RESOURCE_NOT_FOUND', message, details);
  }
  if (named.mapping && named.refusal === undefined) return named.mapping;
  const message = `The mapping "${name}" cannot be used. ${String(named.refusal)}`;
  throw new ObjectsmithError('INVALID_REQUEST', message, details);
}
