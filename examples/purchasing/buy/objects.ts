import { defineObject } from '@objectsmith/spec';

export const supplier = defineObject({
  name: 'buy_supplier',
  label: 'Supplier',
  sharingModel: 'public_read',
  nameField: 'name',
  fields: {
    name: { type: 'text', label: 'Name', required: true, unique: true },
    email: { type: 'email', label: 'Email' },
    blocked: { type: 'boolean', label: 'Blocked', defaultValue: false },
  },
});

export const budget = defineObject({
  name: 'buy_budget',
  label: 'Budget',
  sharingModel: 'public_read',
  nameField: 'name',
  fields: {
    name: { type: 'text', label: 'Name', required: true, unique: true },
    approver: { type: 'user', label: 'Approver' },
    amount: { type: 'currency', label: 'Amount', required: true, min: 0 },
    committed: {
      type: 'summary',
      label: 'Committed',
      summaryOperations: {
        object: 'buy_request',
        function: 'sum',
        field: 'total',
        filter: { status: { $in: ['submitted', 'approved'] } },
      },
    },
    left: { type: 'formula', label: 'Left', expression: 'amount - committed' },
  },
  validations: [
    {
      type: 'script',
      name: 'within_budget',
      condition: 'left < 0',
      message: 'That is more than the budget has left.',
    },
  ],
});

export const order = defineObject({
  name: 'buy_order',
  label: 'Order',
  sharingModel: 'public_read',
  nameField: 'number',
  fields: {
    number: {
      type: 'autonumber',
      label: 'Number',
      autonumberFormat: 'PO-{YYYY}-{000}',
      unique: true,
    },
    request: {
      type: 'lookup',
      label: 'Request',
      reference: 'buy_request',
      required: true,
      unique: true,
    },
    // A default copies a value once, so an order stays as it was placed.
    supplier: {
      type: 'lookup',
      label: 'Supplier',
      reference: 'buy_supplier',
      deleteBehavior: 'restrict',
      defaultValue: { dialect: 'cel', source: 'request.supplier' },
    },
    amount: {
      type: 'currency',
      label: 'Amount',
      defaultValue: { dialect: 'cel', source: 'request.total' },
    },
    placed: { type: 'date', label: 'Placed', defaultValue: { dialect: 'cel', source: 'today()' } },
  },
});
