import type { Records } from '@objectsmith/engine';
import {
  embeddedSource,
  isJsonObject,
  LIMITS,
  type Json,
  type NodeConfigs,
} from '@objectsmith/spec';
import { NodeFailure, NodeLimit } from '../run/signals.js';
import type { Values } from '../run/values.js';
import { asIds } from './expand-lookups.js';

/** A filter with its templates filled in. What a template gives is a value, never an operator. */
export function renderFilter(filter: Json, values: Values): Json {
  if (Array.isArray(filter)) {
    // In `[field, operator, value]` the second member is text, which it is in no other list.
    const isTest = typeof filter[1] === 'string';
    return filter.map((member, at) =>
      isTest && at === 2 ? values.renderForFields(member) : renderFilter(member, values),
    );
  }
  if (!isJsonObject(filter)) return filter;
  const entries = Object.entries(filter).map(([key, test]) => {
    if (key.startsWith('$')) return [key, renderFilter(test, values)];
    const isTemplate = typeof test === 'string' || embeddedSource(test) !== undefined;
    if (!isTemplate) return [key, values.renderForFields(test)];
    return [key, { $eq: asIds(values.renderForFields(test)) }];
  });
  return Object.fromEntries(entries) as Json;
}

/** The records that an update or a delete is for, locked so that they still match. More than one takes `multi`. */
export async function matchingIds(
  records: Records,
  { objectName, filter, multi, limit }: NodeConfigs['delete_record'],
  values: Values,
): Promise<string[]> {
  const most = limit ?? (multi ? LIMITS.flowMatches : 1);
  const where = renderFilter(filter, values);
  const ids: string[] = [];
  let cursor: string | undefined;
  do {
    const query = {
      where,
      cursor,
      fields: ['id'],
      count: false,
      limit: Math.min(most + 1, LIMITS.records),
    };
    const page = await records.findLocked(objectName, query);
    ids.push(...page.records.map(({ id }) => id as string));
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined && ids.length <= most);
  if (ids.length <= most || limit !== undefined) return ids.slice(0, most);
  throw multi
    ? new NodeLimit(`More than ${most} records match. Narrow the filter, or set a "limit".`)
    : new NodeFailure('More than one record matches. Set "multi" if all are meant.');
}
