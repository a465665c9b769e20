import { defineObject } from '@objectsmith/spec';

/** A request for more than this needs the approval of its owner's manager first. */
export const THRESHOLD = 2000;

const IS_SENT = 'status != "draft"';
const IS_MOVED = 'status != previous.status';

export const request = defineObject({
  name: 'buy_request',
  label: 'Request',
  sharingModel: 'private',
  nameField: 'title',
  fields: {
    number: {
      type: 'autonumber',
      label: 'Number',
      autonumberFormat: 'PR-{YYYY}-{000}',
      unique: true,
    },
    title: { type: 'text', label: 'Title', required: true, readonlyWhen: IS_SENT },
    status: {
      type: 'select',
      label: 'Status',
      required: true,
      options: [
        { value: 'draft', label: 'Draft', default: true },
        { value: 'submitted', label: 'Submitted' },
        { value: 'approved', label: 'Approved' },
        { value: 'rejected', label: 'Rejected' },
      ],
    },
    budget: {
      type: 'lookup',
      label: 'Budget',
      reference: 'buy_budget',
      required: true,
      readonlyWhen: IS_SENT,
    },
    supplier: {
      type: 'lookup',
      label: 'Supplier',
      reference: 'buy_supplier',
      requiredWhen: IS_SENT,
      readonlyWhen: IS_SENT,
    },
    quote: {
      type: 'file',
      label: 'Quote',
      accept: ['application/pdf', 'image/*'],
      readonlyWhen: IS_SENT,
    },
    manager_approval: {
      type: 'select',
      label: "Manager's approval",
      readonly: true,
      options: [
        { value: 'pending', label: 'Pending' },
        { value: 'approved', label: 'Approved' },
        { value: 'rejected', label: 'Rejected' },
        { value: 'recalled', label: 'Recalled' },
      ],
    },
    approver: { type: 'formula', label: 'Approver', expression: 'budget.approver.name' },
    total: {
      type: 'summary',
      label: 'Total',
      summaryOperations: { object: 'buy_line', function: 'sum', field: 'amount' },
    },
  },
  validations: [
    {
      type: 'state_machine',
      field: 'status',
      initialStates: ['draft'],
      transitions: {
        draft: ['submitted'],
        submitted: ['draft', 'approved', 'rejected'],
        rejected: ['draft'],
      },
    },
    {
      type: 'script',
      name: 'needs_lines',
      condition: `${IS_SENT} && total == 0`,
      message: 'Add a line before you submit this request.',
    },
    {
      type: 'script',
      name: 'blocked_supplier',
      condition: `${IS_MOVED} && status in ["submitted", "approved"] && supplier.blocked`,
      message: 'This supplier is blocked. Choose another.',
    },
    {
      type: 'script',
      name: 'approver_decides',
      condition: `${IS_MOVED} && status in ["approved", "rejected"] && budget.approver != current_user.id`,
      message: "Only the budget's approver can decide on this request.",
    },
    {
      type: 'script',
      name: 'manager_first',
      condition: `${IS_MOVED} && status == "approved" && total > ${THRESHOLD} && manager_approval != "approved"`,
      message: "A request of this size needs the manager's approval first.",
    },
    {
      // The hook `askAfresh` empties the field. An undo puts values back as they were, an earlier approval too.
      type: 'script',
      name: 'ask_afresh',
      condition: 'status == "submitted" && previous.status == "draft" && manager_approval != null',
      message: 'Submit this request again, so that it is judged as it is now.',
    },
    {
      type: 'script',
      name: 'not_your_own',
      condition: `${IS_MOVED} && status == "approved" && created_by == current_user.id`,
      message: 'You cannot approve your own request.',
    },
  ],
});

export const line = defineObject({
  name: 'buy_line',
  label: 'Line',
  pluralLabel: 'Lines',
  sharingModel: 'controlled_by_parent',
  nameField: 'item',
  fields: {
    request: { type: 'master_detail', label: 'Request', reference: 'buy_request', required: true },
    item: { type: 'text', label: 'Item', required: true },
    quantity: { type: 'number', label: 'Quantity', required: true, min: 0, defaultValue: 1 },
    price: { type: 'currency', label: 'Price', required: true, min: 0 },
    amount: { type: 'formula', label: 'Amount', expression: 'quantity * price', scale: 2 },
  },
  validations: [
    {
      type: 'script',
      name: 'frozen',
      events: ['insert', 'update', 'delete'],
      // The second half keeps a line from being moved out of such a request.
      condition:
        'request.status != "draft" || (previous != null && previous.request.status != "draft")',
      message: 'Lines can change only while their request is a draft.',
    },
  ],
});
