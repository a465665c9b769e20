import { parseFilter, present, type Filter } from '@objectsmith/core';
import { summaryLinks } from '@objectsmith/registry';
import type { AggregateFunction } from '@objectsmith/spec';
import { knownField, type FieldModel, type ObjectModel } from './object-model.js';
import type { Schema } from './schema.js';

/** What a summary field adds up. */
export interface Summary {
  function: AggregateFunction;
  child: ObjectModel;
  link: FieldModel;
  /** Absent for a count of records. */
  source: FieldModel | undefined;
  filter: Filter;
}

/** Resolves a summary field against the schema. */
export function summaryOf(field: FieldModel, parent: ObjectModel, schema: Schema): Summary {
  const operations = present(field.summaryOperations, `the operations of "${field.name}"`);
  const child = schema.known(operations.object);
  const [link] = summaryLinks(field, parent.name, child);
  return {
    function: operations.function,
    child,
    link: knownField(child, link?.name ?? ''),
    source: operations.field === undefined ? undefined : knownField(child, operations.field),
    filter: parseFilter(operations.filter ?? {}),
  };
}
