import { defineFlow } from '@objectsmith/spec';
import { THRESHOLD } from './requests.js';

const ABOUT = { sourceObject: 'buy_request', sourceId: '{record.id}' };

const ASK_APPROVER = {
  ...ABOUT,
  recipients: '{record.budget.approver}',
  channels: ['inbox', 'email'],
  title: '{record.number} waits for your decision',
  message: '{current_user.name} asks to buy: {record.title}',
};

export const tellOfRequests = defineFlow({
  name: 'buy_tell',
  label: 'Tell the approver of a request, and its owner of the decision',
  runAs: 'system',
  nodes: [
    {
      id: 'start',
      type: 'start',
      config: {
        objectName: 'buy_request',
        triggerType: 'record-after-update',
        condition: 'record.status != previous.status && record.status != "draft"',
      },
    },
    { id: 'ask', type: 'notify', config: ASK_APPROVER },
    {
      id: 'answer',
      type: 'notify',
      config: {
        ...ABOUT,
        recipients: '{record.owner_id}',
        title: '{record.number} is {record.status}',
        message: '{record.title}',
      },
    },
  ],
  edges: [
    {
      source: 'start',
      target: 'ask',
      condition: `record.status == "submitted" && record.total <= ${THRESHOLD} && record.budget.approver != null`,
    },
    {
      source: 'start',
      target: 'answer',
      condition: 'record.status != "submitted" && record.owner_id != null',
    },
  ],
});

/** The step sends its own notices and mail: to the manager, and then to the owner. */
export const askManager = defineFlow({
  name: 'buy_ask_manager',
  label: "Get the manager's approval of a large request",
  runAs: 'system',
  nodes: [
    {
      id: 'start',
      type: 'start',
      config: {
        objectName: 'buy_request',
        triggerType: 'record-after-update',
        condition: `record.status == "submitted" && previous.status == "draft" && record.total > ${THRESHOLD}`,
      },
    },
    {
      id: 'manager',
      type: 'approval',
      label: "Manager's approval",
      config: {
        approvers: [{ type: 'manager' }],
        approvalStatusField: 'manager_approval',
        escalation: { timeoutHours: 72, action: 'reassign' },
      },
    },
    { id: 'ask', type: 'notify', config: ASK_APPROVER },
    {
      id: 'reopen',
      type: 'update_record',
      config: {
        objectName: 'buy_request',
        filter: { id: '{record.id}' },
        fields: { status: 'draft' },
      },
    },
  ],
  edges: [
    { source: 'start', target: 'manager' },
    {
      source: 'manager',
      target: 'ask',
      label: 'approve',
      condition: 'record.budget.approver != null',
    },
    { source: 'manager', target: 'reopen', label: 'reject' },
  ],
});
