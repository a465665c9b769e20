import { defineDashboard, defineDataset, defineReport } from '@objectsmith/spec';

const MONEY = { aggregate: 'sum', currency: 'EUR' } as const;

export const requests = defineDataset({
  name: 'buy_requests',
  label: 'Requests',
  object: 'buy_request',
  dimensions: [
    { name: 'status', label: 'Status', field: 'status' },
    { name: 'budget', label: 'Budget', field: 'budget' },
    { name: 'supplier', label: 'Supplier', field: 'supplier' },
  ],
  measures: [
    { name: 'requests', label: 'Requests', aggregate: 'count' },
    { name: 'total', label: 'Requested', field: 'total', ...MONEY },
  ],
});

export const lines = defineDataset({
  name: 'buy_lines',
  label: 'Lines',
  object: 'buy_line',
  dimensions: [
    { name: 'budget', label: 'Budget', field: 'request.budget' },
    { name: 'item', label: 'Item', field: 'item' },
  ],
  measures: [
    { name: 'quantity', label: 'Quantity', aggregate: 'sum', field: 'quantity' },
    { name: 'amount', label: 'Amount', field: 'amount', ...MONEY },
  ],
});

export const orders = defineDataset({
  name: 'buy_orders',
  label: 'Orders',
  object: 'buy_order',
  dimensions: [{ name: 'placed', label: 'Placed', field: 'placed', dateGranularity: 'month' }],
  measures: [{ name: 'amount', label: 'Ordered', field: 'amount', ...MONEY }],
});

export const budgets = defineDataset({
  name: 'buy_budgets',
  label: 'Budgets',
  object: 'buy_budget',
  dimensions: [{ name: 'budget', label: 'Budget', field: 'name' }],
  measures: [{ name: 'left', label: 'Left', field: 'left', ...MONEY }],
});

export const wishes = defineReport({
  name: 'buy_by_budget',
  label: 'Items by budget',
  type: 'summary',
  dataset: 'buy_lines',
  rows: ['budget', 'item'],
  values: ['quantity', 'amount'],
  chart: { type: 'donut', xAxis: 'budget', yAxis: 'amount' },
});

export const spending = defineDashboard({
  name: 'buy_spending',
  label: 'Spending',
  dateRange: { field: 'created_at', defaultRange: 'last_90_days' },
  globalFilters: [{ name: 'budget', label: 'Budget', field: 'budget' }],
  widgets: [
    {
      id: 'requested',
      title: 'Requested',
      dataset: 'buy_requests',
      values: ['total'],
      compareTo: { kind: 'previousPeriod' },
      layout: { x: 0, y: 0, w: 4, h: 2 },
    },
    {
      id: 'waiting',
      title: 'Waiting for a decision',
      dataset: 'buy_requests',
      values: ['requests'],
      filter: { status: 'submitted' },
      filterBindings: { dateRange: false },
      layout: { x: 4, y: 0, w: 4, h: 2 },
    },
    {
      id: 'ordered',
      title: 'Ordered',
      dataset: 'buy_orders',
      values: ['amount'],
      filterBindings: { dateRange: 'placed', budget: 'request.budget' },
      layout: { x: 8, y: 0, w: 4, h: 2 },
    },
    {
      id: 'by_supplier',
      title: 'Requested by supplier',
      type: 'donut',
      dataset: 'buy_requests',
      dimensions: ['supplier'],
      values: ['total'],
      layout: { x: 0, y: 2, w: 6, h: 4 },
    },
    {
      id: 'left',
      title: 'Left in each budget',
      type: 'column',
      dataset: 'buy_budgets',
      dimensions: ['budget'],
      values: ['left'],
      filterBindings: { dateRange: false, budget: 'id' },
      layout: { x: 6, y: 2, w: 6, h: 4 },
    },
    {
      id: 'items',
      title: 'Dearest items',
      type: 'bar',
      dataset: 'buy_lines',
      dimensions: ['item'],
      values: ['amount'],
      options: { sortBy: 'amount', sortOrder: 'desc', limit: 5 },
      filterBindings: { budget: 'request.budget' },
      layout: { x: 0, y: 6, w: 6, h: 4 },
    },
    {
      id: 'by_status',
      title: 'Requests by budget and status',
      type: 'table',
      dataset: 'buy_requests',
      dimensions: ['budget', 'status'],
      values: ['total'],
      layout: { x: 6, y: 6, w: 6, h: 4 },
    },
  ],
});
