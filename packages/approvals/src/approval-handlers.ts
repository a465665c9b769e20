import { present } from '@objectsmith/core';
import type { Handlers, RouteRequest } from '@objectsmith/feature';
import type { APPROVAL_ROUTES, ApprovalRequest, RouteBody } from '@objectsmith/spec';
import { wordingOf } from '@objectsmith/translations';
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

type Asked = Pick<RouteRequest<ApprovalRoutes>, 'caller' | 'raw'>;

export function approvalHandlers(desk: Desk): Handlers<ApprovalRoutes> {
  const { engine, environment } = desk;
  async function readingFor(asked: Asked): Promise<Reading> {
    const { caller } = asked;
    const wording = await wordingOf(environment, asked);
    const store = environment.database.readerFor(environment.partyOf(caller));
    return { engine, environment, store, snapshot: environment.current, caller, wording };
  }
  async function show(asked: Asked, id: string): Promise<ApprovalRequest> {
    const reading = await readingFor(asked);
    const [request] = await describeRequests(reading, [await findRequest(reading, id)]);
    return present(request, 'the request');
  }
  const verb =
    <Body extends RouteBody<'recallRequest'>, Result>(
      work: (act: Act, body: Body) => Promise<Result>,
    ) =>
    async (
      asked: Asked & {
        params: { id: string };
        body: Body;
      },
    ): Promise<Result & { request: ApprovalRequest }> => ({
      ...(await actOn(desk, asked, work)),
      request: await show(asked, asked.params.id),
    });
  return {
    listApprovals: async (asked) => listRequests(await readingFor(asked), asked.query),
    getApproval: (asked) => show(asked, asked.params.id),
    async listApprovalActions(asked) {
      const { id } = asked.params;
      const reading = await readingFor(asked);
      await findRequest(reading, id);
      return { data: await describeActions(reading.store, [id]) };
    },
    listRecordApprovals: async (asked) => listForRecord(await readingFor(asked), asked.params),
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
