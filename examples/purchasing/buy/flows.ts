import { defineFlow } from '@objectsmith/spec';

const ABOUT = { sourceObject: 'buy_request', sourceId: '{record.id}' };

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
    {
      id: 'ask',
      type: 'notify',
      config: {
        ...ABOUT,
        recipients: '{record.budget.approver}',
        channels: ['inbox', 'email'],
        title: '{record.number} waits for your decision',
        message: '{current_user.name} asks to buy: {record.title}',
      },
    },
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
      condition: 'record.status == "submitted" && record.budget.approver != null',
    },
    {
      source: 'start',
      target: 'answer',
      condition: 'record.status != "submitted" && record.owner_id != null',
    },
  ],
});
