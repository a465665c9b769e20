import { fieldReads, expressionFault, parseExpression } from '@objectsmith/core';
import type { Watch } from '@objectsmith/driver-sql';
import {
  summaryLinks,
  type Registry,
  type ResolvedField,
  type ResolvedObject,
} from '@objectsmith/registry';
import { isVirtual, sourceOf } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { findsTargets } from '../rows/check-targets.js';
import { isJudged } from '../rows/judge-values.js';
import { isRecomputed, type TableBinding } from '../storage/table-binding.js';
import type { Proposal } from '../write-path/propose.js';
import { visitedTables } from './visited-tables.js';

/** A watch, and what its notes mean: rows of a table that have to be looked at again, or records that one of its lookups may point at. */
export interface Concern extends Watch {
  tableId: string;
  lookup?: string;
}

/** The writes that can outdate what a change has found out about its rows. */
export function concernsOf(context: ChangeContext, proposal: Proposal): Concern[] {
  const { registry, storage } = context.snapshot;
  const retired = proposal.binding.retiredTables.map(({ object, id }) => ({ object, tableId: id }));
  const staying = visitedTables(context, proposal).flatMap((table): Concern[] => {
    const { previous, entry, columns } = table;
    const targets = columns
      .filter((each) => isJudged(table, each) && (findsTargets(each) || isRecomputed(table, each)))
      .flatMap(({ field, entry: { shape } }) => {
        const target = storage.tables.get(shape.target ?? '');
        return target?.retired === null ? [{ object: target.object, lookup: field.name }] : [];
      });
    const own = previous
      ? [{ object: previous.name }, ...childrenOf(table, previous, registry)]
      : [];
    return [...own, ...targets].map((watch) => ({ ...watch, tableId: entry.id }));
  });
  return [...staying, ...retired];
}

/** The records that the summaries which a change reads are made of. */
function childrenOf(
  { columns }: TableBinding,
  object: ResolvedObject,
  registry: Registry,
): Watch[] {
  const read = new Set<ResolvedField>(
    columns.flatMap(({ workedOut, backfill }) => [
      ...[object.fields.get(workedOut?.name ?? '') ?? []].flat(),
      ...[...(backfill?.inputs.values() ?? [])].filter((input) => 'type' in input),
    ]),
  );
  for (const { expression } of read) {
    expressionFault(() => {
      for (const { name } of fieldReads(parseExpression(sourceOf(expression ?? 'null')))) {
        const input = object.fields.get(name);
        if (input && isVirtual(input)) read.add(input);
      }
    });
  }
  return [...read].flatMap((field) => {
    const child = registry.object(field.summaryOperations?.object ?? '');
    const links = child ? summaryLinks(field, object.name, child) : [];
    return links.map(({ name }) => ({ object: child?.name ?? '', via: name }));
  });
}
