import { defineApp, defineView } from '@objectsmith/spec';

const columns = ['number', 'title', 'status', 'supplier', 'budget', 'approver', 'total'];

export const requestViews = defineView({
  list: { label: 'All requests', data: { object: 'buy_request' }, columns, sort: '-number' },
  listViews: {
    board: { label: 'Board', type: 'kanban', columns, kanban: { groupByField: 'status' } },
    waiting: {
      label: 'Waiting for a decision',
      columns,
      sort: '-total',
      filter: [{ field: 'status', operator: 'equals', value: 'submitted' }],
    },
  },
});

export const budgetViews = defineView({
  list: {
    label: 'All budgets',
    data: { object: 'buy_budget' },
    columns: ['name', 'approver', 'amount', 'committed', 'left'],
    sort: 'left',
  },
});

export const orderViews = defineView({
  list: {
    label: 'All orders',
    data: { object: 'buy_order' },
    columns: ['number', 'request', 'supplier', 'amount', 'placed', 'request.budget'],
    sort: '-number',
  },
});

export const app = defineApp({
  name: 'buy',
  label: 'Purchasing',
  navigation: [
    { type: 'dashboard', dashboardName: 'buy_spending' },
    { type: 'object', objectName: 'buy_request', label: 'Requests' },
    { type: 'object', objectName: 'buy_order', label: 'Orders' },
    { type: 'object', objectName: 'buy_budget', label: 'Budgets' },
    { type: 'object', objectName: 'buy_supplier', label: 'Suppliers' },
    { type: 'report', reportName: 'buy_by_budget' },
  ],
});
