import { expect } from 'vitest';
import { eventually } from './flows.js';
import { ALL } from './sharing.js';

export const CLAIM = {
  name: 'claim',
  label: 'Claim',
  fields: {
    name: { type: 'text', label: 'Name' },
    route: { type: 'text', label: 'Route' },
    state: { type: 'text', label: 'State', readonly: true },
    outcome: { type: 'text', label: 'Outcome' },
    margin: { type: 'number', label: 'Margin' },
    reviewers: { type: 'user', label: 'Reviewers', multiple: true },
  },
};

export const STAFF = { name: 'staff', isDefault: true, objects: { claim: ALL } };

export const BY_REVIEWERS = { approvers: [{ type: 'field', value: 'reviewers' }] };

/** A flow that asks about each new claim whose `route` is its name, and writes down how that ended. */
export function asking(name, config, { approved = 'yes', start = {}, runAs = 'system' } = {}) {
  const write = (id, outcome) => ({
    id,
    type: 'update_record',
    config: { objectName: 'claim', filter: { id: '{record.id}' }, fields: { outcome } },
  });
  const trigger = { objectName: 'claim', triggerType: 'record-after-create' };
  return {
    name,
    runAs,
    nodes: [
      {
        id: 'start',
        type: 'start',
        config: { ...trigger, condition: `record.route == "${name}"`, ...start },
      },
      {
        id: 'ask',
        type: 'approval',
        label: 'Review',
        config: { approvalStatusField: 'state', ...config },
      },
      write('yes', approved),
      write('no', '{vars.ask.decision}'),
      { id: 'rework', type: 'approval_revise' },
    ],
    edges: [
      { source: 'start', target: 'ask' },
      { source: 'ask', target: 'yes', label: 'approve' },
      { source: 'ask', target: 'no', label: 'reject' },
      { source: 'ask', target: 'rework', label: 'revise' },
      { source: 'rework', target: 'ask', label: 'resubmit', type: 'back' },
    ],
  };
}

export const requestsOf = async (api, query = '') =>
  (await api.get(`/approvals/requests?${query}`)).data;

/** The pending request of a record, once its run has opened that. */
export const pendingFor = (api, recordId) =>
  eventually(async () => {
    const requests = await requestsOf(api, `recordId=${recordId}&status=pending`);
    expect(requests).toHaveLength(1);
    return requests[0];
  }, 10);

/** Creates a claim, and gives its request. */
export async function submit(api, route, reviewers = [], more = {}) {
  const data = { name: route, route, reviewers: reviewers.map(({ id }) => id), ...more };
  return pendingFor(api, (await api.create('claim', data)).id);
}

/** The status and code of a verb's answer. */
export const tryTo = (api, verb, { id }, body = {}) =>
  api.verdict('POST', `/approvals/requests/${id}/${verb}`, body);

export const act = (api, verb, { id }, body = {}) =>
  api.ok('POST', `/approvals/requests/${id}/${verb}`, body);

/** Waits for the run of a request to write down its outcome. */
export const expectOutcome = (api, { record_id: id }, outcome, state) =>
  eventually(async () => expect(await api.read('claim', id)).toMatchObject({ outcome, state }), 10);

/** The operator's part of `fillApprovals`. */
export const CLAIMS = {
  id: 'com.test.claims',
  objects: [CLAIM],
  permissions: [{ ...STAFF, name: 'claimant' }],
  flows: [asking('review', BY_REVIEWERS)],
};

/** Leaves a pending request with a comment, in an app that has `CLAIMS`. */
export async function fillApprovals(submitter, approver, mark) {
  const request = await submit(submitter, 'review', [approver], { name: mark });
  await act(submitter, 'comment', request, { comment: mark });
  await act(approver, 'comment', request, { comment: `Ask ${submitter.email ?? mark}` });
}
