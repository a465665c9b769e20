import { defineEmailTemplate, defineFlow } from '@objectsmith/spec';

export const assignedMail = defineEmailTemplate({
  name: 'desk_assigned',
  label: 'A ticket is yours',
  subject: '{{ticket.number}} is yours: {{ticket.subject}}',
  bodyHtml:
    '<p>Its priority is {{ticket.priority}}.</p><p><a href="{{url}}">Open the ticket</a></p>',
  bodyText: 'Its priority is {{ticket.priority}}.\n\n{{url}}',
  variables: [{ name: 'ticket', required: true }],
});

/** Nobody needs to be told of a ticket that they took themselves. */
export const tellAssignee = defineFlow({
  name: 'desk_tell_assignee',
  label: 'Tell an agent of a ticket that they are given',
  runAs: 'system',
  nodes: [
    {
      id: 'start',
      type: 'start',
      config: {
        objectName: 'desk_ticket',
        triggerType: 'record-after-write',
        condition:
          'record.assignee != null && record.assignee != previous.assignee && record.assignee != current_user.id',
      },
    },
    {
      id: 'tell',
      type: 'notify',
      config: {
        recipients: '{record.assignee}',
        channels: ['inbox', 'email'],
        template: 'desk_assigned',
        templateData: { ticket: '{record}' },
        sourceObject: 'desk_ticket',
        sourceId: '{record.id}',
      },
    },
  ],
  edges: [{ source: 'start', target: 'tell' }],
});
