import { defineApp, defineView } from '@objectsmith/spec';

const columns = ['number', 'subject', 'priority', 'account', 'assignee', 'due'];

export const ticketViews = defineView({
  list: { label: 'All tickets', data: { object: 'desk_ticket' }, columns, sort: 'due' },
  listViews: {
    board: { label: 'Board', type: 'kanban', columns, kanban: { groupByField: 'status' } },
    overdue: {
      label: 'Overdue',
      columns,
      filter: [
        { field: 'status', operator: 'not_equals', value: 'solved' },
        { field: 'due', operator: 'less_than', value: '{today}' },
      ],
    },
  },
  form: {
    sections: [
      {
        label: 'Request',
        fields: ['subject', 'description', 'account', 'contact', 'reply_to', 'screenshots'],
      },
      {
        label: 'Handling',
        fields: ['status', 'priority', 'assignee', 'due', 'resolution', 'refund'],
      },
    ],
  },
  formViews: {
    support: {
      label: 'Ask for help',
      sections: [
        {
          fields: ['subject', 'description', 'screenshots', { field: 'reply_to', required: true }],
        },
      ],
      submitBehavior: { title: 'Thank you', message: 'We will answer within three days.' },
      sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/support' },
    },
  },
});

export const app = defineApp({
  name: 'desk',
  label: 'Help desk',
  navigation: [
    { type: 'dashboard', dashboardName: 'desk_overview' },
    { type: 'object', objectName: 'desk_ticket', label: 'Tickets' },
    { type: 'report', reportName: 'desk_workload' },
    {
      type: 'group',
      label: 'Customers',
      children: [
        { type: 'object', objectName: 'crm_account', label: 'Accounts' },
        { type: 'object', objectName: 'crm_contact', label: 'Contacts' },
      ],
    },
  ],
});
