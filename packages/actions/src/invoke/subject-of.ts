import { ObjectsmithError, parseRequest } from '@objectsmith/core';
import { RecordIdsSchema, ROUTES, type JsonObject, type RouteBody } from '@objectsmith/spec';
import { GLOBAL } from '../definition/armed-actions.js';
import { SELECTION } from '../definition/inputs-of.js';

/** What an action is invoked on, and with. */
export interface Subject {
  /** That of the records. */
  object: string;
  /** It runs once for each of these, or once without a record. */
  recordIds: string[];
  /** The answer is then a list. */
  isEach: boolean;
  selection: string[] | undefined;
  /** The other params. */
  params: JsonObject;
}

/** Takes the ids out of a request, wherever they stand, so that none gets past the checks as a param. */
export function subjectOf(inRoute: string, body: RouteBody<'invokeAction'>): Subject {
  const { recordId: inParams, objectName, [SELECTION]: selected, ...params } = body.params ?? {};
  const { recordId: named } = parseRequest(ROUTES.invokeAction.body, { recordId: inParams });
  const single = [...new Set([body.recordId, named].filter((id) => typeof id === 'string'))];
  if (single.length > (body.recordIds ? 0 : 1)) {
    throw new ObjectsmithError('INVALID_REQUEST', 'Give one "recordId", or "recordIds".');
  }
  const selection = RecordIdsSchema.nullish().safeParse(selected);
  if (!selection.success) {
    const message = `"${SELECTION}" takes a list of record ids. ${selection.error.issues[0]?.message ?? ''}.`;
    throw new ObjectsmithError('INVALID_REQUEST', message);
  }
  return {
    object: inRoute === GLOBAL && typeof objectName === 'string' ? objectName : inRoute,
    recordIds: [...new Set(body.recordIds ?? single)],
    isEach: body.recordIds !== undefined,
    selection: selection.data ? [...new Set(selection.data)] : undefined,
    params,
  };
}
