import { defineObject, defineObjectExtension } from '@objectsmith/spec';

export const ticket = defineObject({
  name: 'desk_ticket',
  label: 'Ticket',
  sharingModel: 'public_read_write',
  nameField: 'subject',
  fields: {
    number: {
      type: 'autonumber',
      label: 'Number',
      autonumberFormat: 'T-{0000}',
      unique: true,
      searchable: true,
    },
    subject: { type: 'text', label: 'Subject', required: true, maxLength: 200, searchable: true },
    description: { type: 'markdown', label: 'Description', searchable: true },
    screenshots: { type: 'image', label: 'Screenshots', multiple: true, maxSize: 5 * 1024 * 1024 },
    status: {
      type: 'select',
      label: 'Status',
      required: true,
      options: [
        { value: 'new', label: 'New', default: true },
        { value: 'open', label: 'Open' },
        { value: 'waiting', label: 'Waiting for the customer' },
        { value: 'solved', label: 'Solved' },
      ],
    },
    priority: {
      type: 'select',
      label: 'Priority',
      options: [
        { value: 'low', label: 'Low' },
        { value: 'normal', label: 'Normal', default: true },
        { value: 'urgent', label: 'Urgent' },
      ],
    },
    account: {
      type: 'lookup',
      label: 'Account',
      reference: 'crm_account',
      deleteBehavior: 'restrict',
    },
    contact: { type: 'lookup', label: 'Contact', reference: 'crm_contact' },
    reply_to: { type: 'email', label: 'Reply to' },
    assignee: { type: 'user', label: 'Assignee' },
    due: { type: 'date', label: 'Due', defaultValue: { dialect: 'cel', source: 'daysFromNow(3)' } },
    overdue: {
      type: 'formula',
      label: 'Overdue',
      expression: 'status != "solved" && due < today()',
    },
    resolution: { type: 'textarea', label: 'Resolution', requiredWhen: 'status == "solved"' },
    refund: { type: 'currency', label: 'Refund', min: 0 },
    minutes_spent: {
      type: 'summary',
      label: 'Minutes spent',
      summaryOperations: { object: 'desk_note', function: 'sum', field: 'minutes' },
    },
  },
  indexes: [{ fields: ['status', 'due'] }],
  validations: [
    {
      name: 'status_flow',
      type: 'state_machine',
      field: 'status',
      initialStates: ['new', 'open'],
      transitions: {
        new: ['open', 'solved'],
        open: ['waiting', 'solved'],
        waiting: ['open', 'solved'],
        solved: ['open'],
      },
    },
    {
      name: 'refund_needs_account',
      type: 'script',
      condition: 'refund > 0 && account == null',
      message: 'A refund needs an account to go to.',
    },
  ],
});

export const workNote = defineObject({
  name: 'desk_note',
  label: 'Work note',
  pluralLabel: 'Work notes',
  sharingModel: 'controlled_by_parent',
  fields: {
    ticket: { type: 'master_detail', label: 'Ticket', reference: 'desk_ticket', required: true },
    body: { type: 'textarea', label: 'Note', required: true },
    minutes: { type: 'number', label: 'Minutes', scale: 0, min: 0 },
  },
});

export const accountSupport = defineObjectExtension({
  extend: 'crm_account',
  fields: {
    open_tickets: {
      type: 'summary',
      label: 'Open tickets',
      summaryOperations: {
        object: 'desk_ticket',
        function: 'count',
        filter: { status: { $ne: 'solved' } },
      },
    },
  },
});
