import { definePermissionSet } from '@objectsmith/spec';

const READ = { allowRead: true };
const WORK = { ...READ, allowCreate: true, allowEdit: true, allowDelete: true };

export const employee = definePermissionSet({
  name: 'buy_employee',
  label: 'Asks to buy, and decides on their budgets',
  isDefault: true,
  objects: {
    buy_supplier: READ,
    buy_budget: READ,
    buy_request: WORK,
    buy_line: WORK,
    buy_order: READ,
  },
  rowLevelSecurity: [
    {
      name: 'mine_or_to_decide',
      object: 'buy_request',
      // An approver who could edit someone's draft could fill it with their own wishes, and approve those.
      using:
        'owner_id == current_user.id || (status != "draft" && budget.approver == current_user.id)',
    },
    {
      name: 'of_my_requests',
      object: 'buy_order',
      using: 'request.owner_id == current_user.id || request.budget.approver == current_user.id',
    },
  ],
});

export const buyer = definePermissionSet({
  name: 'buy_buyer',
  label: 'Keeps suppliers and budgets, and sees all orders',
  objects: {
    buy_supplier: { ...WORK, modifyAllRecords: true },
    buy_budget: { ...WORK, modifyAllRecords: true },
  },
  // Rules add up, so these lift the employee's for reading.
  rowLevelSecurity: [
    { name: 'every_request', object: 'buy_request', operation: 'select', using: 'true' },
    { name: 'every_order', object: 'buy_order', operation: 'select', using: 'true' },
  ],
});
