import {
  definitionOf,
  inValue,
  longNumberWarnings,
  toField,
  toFields,
  toObject,
  type ItemRow,
  type Reference,
  type Registry,
  type TypeRules,
} from '@objectsmith/registry';
import {
  embeddedSource,
  fieldTraits,
  isJsonObject,
  isLoaded,
  issueAt,
  own,
  seedKeyFields,
  type Issue,
  type Json,
  type SeedDefinition,
} from '@objectsmith/spec';
import { isWorkedOut } from './is-worked-out.js';
import { STAMPS } from './stored-table.js';
import { SEEDED_SYSTEM_OBJECTS } from './system-tables.js';

export const seedRules: TypeRules<SeedDefinition> = {
  references: seedReferences,
  check: (seed, { row, registry }) => ({
    problems: [...seedProblems(seed, row)],
    warnings: isLoaded(seed)
      ? [...valueWarnings(seed, row, registry)]
      : [issueAt(row, ['env'], 'stored_only', 'This seed is not for "prod", so it is not loaded.')],
  }),
  isIdle: () => false,
  reach(row, registry, home) {
    const seed = definitionOf(row, 'seed');
    if (!seed) return undefined;
    if (registry.object(seed.object)?.tenanted === false) return 'fills an object outside tenancy';
    return seed.records.every((record) => isOwn(record, home))
      ? undefined
      : 'holds records of another organization';
  },
  ownRecords: (body, home) =>
    Array.isArray(body.records)
      ? { ...body, records: body.records.filter((record) => isOwn(record, home)) }
      : body,
};

function isOwn(record: Json, home: readonly string[]): boolean {
  return (
    isJsonObject(record) &&
    [null, ...home].some((name) => name === (record.organization_id ?? null))
  );
}

function* seedReferences({ object, externalId, records }: SeedDefinition): Generator<Reference> {
  // Their names never change, and loading refuses a field that they lack.
  if (SEEDED_SYSTEM_OBJECTS.has(object)) return;
  yield toObject(object, ['object']);
  if (Array.isArray(externalId)) yield* toFields(object, externalId, ['externalId']);
  else {
    yield toField(object, externalId ?? 'name', ['externalId'], {
      implied: externalId === undefined,
    });
  }
  for (const [at, record] of records.entries()) {
    for (const [field, value] of Object.entries(record)) {
      yield toField(object, field, ['records', at, field], { inKey: true });
      yield* inValue(object, field, value, ['records', at, field]);
    }
  }
}

function* valueWarnings(seed: SeedDefinition, row: ItemRow, registry: Registry): Generator<Issue> {
  const expressions = seed.records.flatMap((record, at) =>
    Object.entries(record).flatMap(([name, value]) => {
      const input = embeddedSource(value);
      return input === undefined ? [] : { input, path: ['records', at, name] };
    }),
  );
  yield* longNumberWarnings(row, expressions);
  for (const name of STAMPS) {
    const at = seed.records.findIndex((record) => Object.hasOwn(record, name));
    if (at < 0) continue;
    const message = `The server sets "${name}", so the seed's value is passed over. To keep that date, give it a field of its own.`;
    yield issueAt(row, ['records', at, name], 'value_worked_out', message);
  }
  for (const field of registry.object(seed.object)?.fields.values() ?? []) {
    const { name } = field;
    const isDoubtful =
      fieldTraits(field).isSecret || (isWorkedOut(field) && !seedKeyFields(seed).includes(name));
    const at = isDoubtful
      ? seed.records.findIndex((record) => (own(record, name) ?? null) !== null)
      : -1;
    if (at < 0) continue;
    yield isWorkedOut(field)
      ? issueAt(
          row,
          ['records', at, name],
          'value_worked_out',
          `"${name}" is worked out from other fields, and that value counts in place of the seed's.`,
        )
      : issueAt(
          row,
          ['records', at, name],
          'plain_secret',
          `"${name}" is a secret, and whoever can read this seed can read its value there.`,
        );
  }
}

function* seedProblems(seed: SeedDefinition, row: ItemRow): Generator<Issue> {
  if (seed.object.startsWith('sys_') && !SEEDED_SYSTEM_OBJECTS.has(seed.object)) {
    yield issueAt(row, ['object'], 'invalid_seed', 'This system object takes no seed.');
  }
  const fields = seedKeyFields(seed);
  const seen = new Set<string>();
  for (const [at, record] of seed.records.entries()) {
    const values = fields.map((field): Json =>
      Object.hasOwn(record, field) ? (record[field] ?? null) : null,
    );
    const key = JSON.stringify([record.organization_id, values]);
    if (values.includes(null)) {
      const message = `This record has no value for "${fields.join('", "')}", which "externalId" identifies it by.`;
      yield issueAt(row, ['records', at], 'invalid_seed', message);
    } else if (values.some((value) => embeddedSource(value) !== undefined)) {
      yield issueAt(
        row,
        ['records', at],
        'invalid_seed',
        'A value that identifies a record cannot be an expression.',
      );
    } else if (seen.has(key)) {
      yield issueAt(
        row,
        ['records', at],
        'invalid_seed',
        `An earlier record has the same "${fields.join('", "')}".`,
      );
    }
    seen.add(key);
  }
}
