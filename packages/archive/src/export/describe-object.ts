import { column, countsOf, oneOf, type Operand } from '@objectsmith/driver-sql';
import type { Departure } from '@objectsmith/feature';
import { fieldTraits } from '@objectsmith/spec';
import { shapeOf, type CarriedObject } from '../carried-fields.js';
import { BoundsSchema, type ArchivedField, type ArchivedObject } from '../manifest.js';

/** An object's entry in the manifest. With its counts, an import asks only for the fields that the organization has used. */
export async function describeObject(
  { store, organizationId }: Departure,
  { object, table, fields }: CarriedObject,
): Promise<ArchivedObject> {
  const [counts = []] = await store.records.select({
    table,
    columns: fields.map((field): Operand => ({
      kind: 'aggregate',
      function: 'count',
      of: column(field.column),
    })),
    guard: oneOf(column('organization_id'), [organizationId]),
  });
  const described: ArchivedField[] = [];
  for (const [at, field] of fields.entries()) {
    const { name, definition, fieldId } = field;
    const isCounted = fieldTraits(definition).filledBy === 'counter';
    described.push({
      name,
      shape: shapeOf(field),
      count: Number(counts[at]),
      isRequired: definition.required === true,
      bounds: BoundsSchema.parse(definition),
      counters: (isCounted ? await countsOf(store, fieldId) : [])
        .filter((counter) => counter.organizationId === organizationId)
        .map(({ series, last }) => ({ series, last })),
    });
  }
  const count = described.find(({ name }) => name === 'id')?.count ?? 0;
  return { name: object.name, package: object.packageId, count, fields: described };
}
