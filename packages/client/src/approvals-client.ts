import type { ApprovalStatus, RouteAnswer, RouteBodyInput, RouteId } from '@objectsmith/spec';
import { send, type Call, type ClientOptions } from './transport.js';

export interface ApprovalQuery {
  status?: ApprovalStatus | readonly ApprovalStatus[];
  object?: string;
  recordId?: string;
  /** Those that wait for one of these users. */
  approverId?: string | readonly string[];
  submitterId?: string;
  /** Those that wait for the caller. */
  waiting?: boolean;
  limit?: number;
  offset?: number;
}

interface Remark {
  comment?: string;
}

type Decision = Remark & Pick<NonNullable<RouteBodyInput<'approveRequest'>>, 'outputs'>;
type Answer<Id extends RouteId> = Promise<RouteAnswer<Id>>;

/** Requests for approval. */
export class ApprovalsClient {
  constructor(private readonly options: ClientOptions) {}

  /** Those that the user takes part in, newest first, up to 200. */
  list({ status, approverId, ...rest }: ApprovalQuery = {}): Answer<'listApprovals'> {
    const query = { ...rest, status: status?.toString(), approverId: approverId?.toString() };
    return this.#send('listApprovals', { query });
  }

  get(id: string): Answer<'getApproval'> {
    return this.#send('getApproval', { id });
  }

  async trail(id: string): Promise<RouteAnswer<'listApprovalActions'>['data']> {
    return (await this.#send('listApprovalActions', { id })).data;
  }

  /** A record's latest requests, each with its trail. */
  async ofRecord(object: string, id: string): Promise<RouteAnswer<'listRecordApprovals'>['data']> {
    return (await this.#send('listRecordApprovals', { object, id })).data;
  }

  approve(id: string, body: Decision = {}): Answer<'approveRequest'> {
    return this.#send('approveRequest', { id, body });
  }

  reject(id: string, body: Decision = {}): Answer<'rejectRequest'> {
    return this.#send('rejectRequest', { id, body });
  }

  /** Sends it back to its submitter. */
  revise(id: string, body: Remark = {}): Answer<'reviseRequest'> {
    return this.#send('reviseRequest', { id, body });
  }

  resubmit(id: string, body: Remark = {}): Answer<'resubmitRequest'> {
    return this.#send('resubmitRequest', { id, body });
  }

  recall(id: string, body: Remark = {}): Answer<'recallRequest'> {
    return this.#send('recallRequest', { id, body });
  }

  /** `to` is a member's id or address. `from` is for an admin who hands on another's part. */
  reassign(id: string, body: Remark & { to: string; from?: string }): Answer<'reassignRequest'> {
    return this.#send('reassignRequest', { id, body });
  }

  remind(id: string, body: Remark = {}): Answer<'remindOfRequest'> {
    return this.#send('remindOfRequest', { id, body });
  }

  comment(id: string, comment: string): Answer<'commentOnRequest'> {
    return this.#send('commentOnRequest', { id, body: { comment } });
  }

  #send<Id extends RouteId>(route: Id, call: Call & { id?: string; object?: string }): Answer<Id> {
    return send(this.options, route, call) as Answer<Id>;
  }
}
