import { defineFlow } from '@objectsmith/spec';

/** A ticket from the public form has only an address. This finds the customer behind it. */
export const linkCustomer = defineFlow({
  name: 'desk_link_customer',
  label: 'Link a new ticket to its customer',
  runAs: 'system',
  nodes: [
    {
      id: 'start',
      type: 'start',
      config: {
        objectName: 'desk_ticket',
        triggerType: 'record-after-create',
        condition: 'record.reply_to != null && record.contact == null',
      },
    },
    {
      id: 'find',
      type: 'get_record',
      config: {
        objectName: 'crm_contact',
        filter: { email: '{record.reply_to}' },
        outputVariable: 'sender',
      },
    },
    {
      id: 'link',
      type: 'update_record',
      config: {
        objectName: 'desk_ticket',
        filter: { id: '{record.id}' },
        fields: { contact: '{sender.id}', account: '{sender.account}' },
      },
    },
  ],
  edges: [
    { source: 'start', target: 'find' },
    { source: 'find', target: 'link', condition: 'sender != null' },
  ],
});

export const escalateOverdue = defineFlow({
  name: 'desk_escalate_overdue',
  label: 'Make overdue tickets urgent each morning',
  runAs: 'system',
  nodes: [
    { id: 'start', type: 'start', config: { schedule: '0 6 * * *', perOrganization: true } },
    {
      id: 'escalate',
      type: 'update_record',
      config: {
        objectName: 'desk_ticket',
        filter: {
          status: { $ne: 'solved' },
          priority: { $ne: 'urgent' },
          due: { $lt: '{today()}' },
        },
        fields: { priority: 'urgent' },
        multi: true,
      },
    },
  ],
  edges: [{ source: 'start', target: 'escalate' }],
});
