import { definePermissionSet, defineSharingRule } from '@objectsmith/spec';

const READ = { allowRead: true };
const WORK = { ...READ, allowCreate: true, allowEdit: true, allowDelete: true };

export const employee = definePermissionSet({
  name: 'buy_employee',
  label: 'Asks to buy, and decides on their budgets',
  isDefault: true,
  objects: {
    buy_supplier: READ,
    buy_budget: READ,
    // A manager sees the requests of everyone who reports to them.
    buy_request: { ...WORK, readScope: 'own_and_reports' },
    buy_line: WORK,
    buy_order: READ,
  },
  rowLevelSecurity: [
    {
      name: 'mine_or_to_decide',
      object: 'buy_request',
      operation: 'update',
      // An approver decides on a request, and never works on it as a draft.
      using:
        'owner_id == current_user.id || status != "draft" || budget.approver != current_user.id',
    },
    {
      name: 'of_my_requests',
      object: 'buy_order',
      using: 'request.owner_id == current_user.id || request.budget.approver == current_user.id',
    },
  ],
});

export const toDecide = defineSharingRule({
  name: 'buy_to_decide',
  label: "Requests for their budget's approver",
  object: 'buy_request',
  // An approver who could edit someone's draft could fill it with their own wishes, and approve those.
  condition: 'status != "draft"',
  accessLevel: 'edit',
  sharedWith: { type: 'field', value: 'budget.approver' },
});

export const buyer = definePermissionSet({
  name: 'buy_buyer',
  label: 'Keeps suppliers and budgets, and sees all orders',
  objects: {
    buy_supplier: { ...WORK, modifyAllRecords: true },
    buy_budget: { ...WORK, modifyAllRecords: true },
    buy_request: { viewAllRecords: true },
  },
  // Rules add up, so this lifts the employee's for reading.
  rowLevelSecurity: [
    { name: 'every_order', object: 'buy_order', operation: 'select', using: 'true' },
  ],
});
