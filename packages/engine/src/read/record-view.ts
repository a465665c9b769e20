import { isClockCall, partsOf } from '@objectsmith/core';
import { and, type LooseRows, type SqlValue } from '@objectsmith/driver-sql';
import type { JsonObject, Query } from '@objectsmith/spec';
import { expressionOf } from '../model/object-model.js';
import { holdsDateToken } from '../query/bind-dates.js';
import { criteriaOf } from '../query/criteria.js';
import type { ReadContext } from '../record-context.js';
import { planShape } from './shape.js';

/** What a query shows one caller, for rows that need not be stored. */
export interface RecordView {
  /** Views with the same key show the same. */
  key: string;
  /** Whether it holds for as long as its snapshot and its caller's access do. Otherwise it reads the clock. */
  isLasting: boolean;
  over(rows: LooseRows): Promise<Sight>;
}

/** It knows rows by their places. */
export interface Sight {
  /** Whether the caller would find a row, if it were stored. */
  shows(row: number): boolean;
  /** The same for a row that is gone, with its children: a filter on other records cannot tell, and lets it pass. */
  showed(row: number): boolean;
  /** The same without the filter. */
  reaches(row: number): boolean;
  record(row: number): JsonObject;
}

export function viewOf(
  context: ReadContext,
  object: string,
  query: Pick<Query, 'where' | 'timeZone' | 'fields'>,
): RecordView {
  const { policy, standings, where, terms } = criteriaOf(context, object, query);
  const { projection } = planShape(context, policy, standings, query);
  const shown = and(policy.rows('read'), where);
  const formulas = projection.formulas.flatMap((field) => expressionOf(field, 'expression') ?? []);
  const parts = formulas.flatMap(partsOf);
  const readsOthers = /"kind":"(rollup|related|linked)"/.test(JSON.stringify(where));
  const readsUser = parts.some(({ kind }) => kind === 'user');
  return {
    key: JSON.stringify([
      object,
      shown,
      query.fields,
      projection.source.columns.filter(({ kind }) => kind !== 'column'),
      policy.standings.map(({ organizationIds, hidden }) => [organizationIds, [...hidden]]),
      readsUser && context.access.user?.id,
      context.policies.zoneIn(null),
    ]),
    isLasting:
      !context.policies.readsClock &&
      context.policies.validUntil === Infinity &&
      !terms.readsViewpoint &&
      !holdsDateToken(query.where) &&
      !parts.some(isClockCall),
    async over(rows) {
      const shows = await rows.test(shown);
      const reaches = await rows.test(policy.rows('read'));
      const columns: ((row: number) => SqlValue)[] = [];
      for (const operand of projection.source.columns) columns.push(await rows.value(operand));
      return {
        shows,
        reaches,
        showed: readsOthers ? reaches : shows,
        record: (row) =>
          projection.record(
            columns.map((read) => read(row)),
            context.now,
          ),
      };
    },
  };
}
