import { present, type Caller } from '@objectsmith/core';
import type { Handlers } from '@objectsmith/feature';
import type { APPROVAL_ROUTES, ApprovalRequest, RouteBody } from '@objectsmith/spec';
import type { Desk } from './scene.js';
import { actOn, type Act } from './verbs/act-on.js';
import { approve, reject, revise } from './verbs/decide.js';
import { reassign } from './verbs/reassign.js';
import { ask, comment, remind } from './verbs/remarks.js';
import { recall, resubmit } from './verbs/submitter-verbs.js';
import { describeActions } from './views/describe-actions.js';
import { describeRequests } from './views/describe-requests.js';
import { findRequest, listForRecord, listRequests } from './views/find-requests.js';
import type { Reading } from './views/payloads.js';

export type ApprovalRoutes = keyof typeof APPROVAL_ROUTES;

export function approvalHandlers(desk: Desk): Handlers<ApprovalRoutes> {
  const { engine, environment } = desk;
  function readingFor(caller: Caller): Reading {
    const store = environment.database.readerFor(environment.partyOf(caller));
    return { engine, environment, store, snapshot: environment.current, caller };
  }
  async function show(caller: Caller, id: string): Promise<ApprovalRequest> {
    const reading = readingFor(caller);
    const [request] = await describeRequests(reading, [await findRequest(reading, id)]);
    return present(request, 'the request');
  }
  const verb =
    <Body extends RouteBody<'recallRequest'>, Result>(
      work: (act: Act, body: Body) => Promise<Result>,
    ) =>
    async (asked: {
      caller: Caller;
      params: { id: string };
      body: Body;
    }): Promise<Result & { request: ApprovalRequest }> => ({
      ...(await actOn(desk, asked, work)),
      request: await show(asked.caller, asked.params.id),
    });
  return {
    listApprovals: ({ caller, query }) => listRequests(readingFor(caller), query),
    getApproval: ({ caller, params }) => show(caller, params.id),
    async listApprovalActions({ caller, params: { id } }) {
      const reading = readingFor(caller);
      await findRequest(reading, id);
      return { data: await describeActions(reading.store, [id]) };
    },
    listRecordApprovals: ({ caller, params }) => listForRecord(readingFor(caller), params),
    approveRequest: verb(approve),
    rejectRequest: verb(reject),
    reviseRequest: verb(revise),
    resubmitRequest: verb(resubmit),
    recallRequest: verb(recall),
    reassignRequest: verb(reassign),
    remindOfRequest: verb(remind),
    askAboutRequest: verb(ask),
    commentOnRequest: verb(comment),
  };
}
