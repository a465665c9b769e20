import { defineDashboard, defineDataset, defineReport } from '@objectsmith/spec';

const UNSOLVED = { status: { $ne: 'solved' } };

export const tickets = defineDataset({
  name: 'desk_tickets',
  label: 'Tickets',
  object: 'desk_ticket',
  dimensions: [
    { name: 'status', label: 'Status', field: 'status' },
    { name: 'priority', label: 'Priority', field: 'priority' },
    { name: 'account', label: 'Account', field: 'account' },
    { name: 'industry', label: 'Industry', field: 'account.industry' },
    { name: 'created', label: 'Created', field: 'created_at', dateGranularity: 'day' },
    { name: 'due', label: 'Due', field: 'due', dateGranularity: 'week' },
  ],
  measures: [
    { name: 'tickets', label: 'Tickets', aggregate: 'count' },
    { name: 'unsolved', label: 'Unsolved', aggregate: 'count', filter: UNSOLVED },
    { name: 'solved', label: 'Solved', aggregate: 'count', filter: { status: 'solved' } },
    {
      name: 'solved_share',
      label: 'Share solved',
      derived: { op: 'ratio', of: ['solved', 'tickets'] },
      format: '0%',
    },
    { name: 'minutes', label: 'Minutes spent', aggregate: 'sum', field: 'minutes_spent' },
  ],
});

export const workload = defineReport({
  name: 'desk_workload',
  label: 'Work by account',
  type: 'summary',
  dataset: 'desk_tickets',
  rows: ['account', 'priority'],
  values: ['tickets', 'unsolved', 'minutes'],
  chart: { type: 'bar', xAxis: 'account', yAxis: 'minutes' },
});

// What is still to do counts however old it is.
const WHENEVER = { dateRange: false } as const;

export const overview = defineDashboard({
  name: 'desk_overview',
  label: 'Overview',
  dateRange: { field: 'created_at', defaultRange: 'last_30_days' },
  globalFilters: [
    { name: 'priority', field: 'priority' },
    { name: 'account', field: 'account' },
  ],
  widgets: [
    {
      id: 'unsolved',
      title: 'Unsolved',
      dataset: 'desk_tickets',
      values: ['unsolved'],
      filterBindings: WHENEVER,
      layout: { x: 0, y: 0, w: 3, h: 2 },
    },
    {
      id: 'overdue',
      title: 'Overdue',
      dataset: 'desk_tickets',
      values: ['unsolved'],
      filter: { due: { $lt: '{today}' } },
      filterBindings: WHENEVER,
      layout: { x: 3, y: 0, w: 3, h: 2 },
    },
    {
      id: 'received',
      title: 'Received',
      dataset: 'desk_tickets',
      values: ['tickets'],
      compareTo: { kind: 'previousPeriod' },
      layout: { x: 6, y: 0, w: 3, h: 2 },
    },
    {
      id: 'solved_share',
      title: 'Share solved',
      dataset: 'desk_tickets',
      values: ['solved_share'],
      layout: { x: 9, y: 0, w: 3, h: 2 },
    },
    {
      id: 'by_status',
      title: 'By status',
      type: 'donut',
      dataset: 'desk_tickets',
      dimensions: ['status'],
      values: ['tickets'],
      layout: { x: 0, y: 2, w: 6, h: 4 },
    },
    {
      id: 'by_due',
      title: 'Due by week',
      type: 'column',
      dataset: 'desk_tickets',
      dimensions: ['due', 'priority'],
      values: ['tickets'],
      layout: { x: 6, y: 2, w: 6, h: 4 },
    },
    {
      id: 'by_day',
      title: 'Received by day',
      type: 'area',
      dataset: 'desk_tickets',
      dimensions: ['created'],
      values: ['tickets'],
      layout: { x: 0, y: 6, w: 6, h: 4 },
    },
    {
      id: 'by_account',
      title: 'By account and priority',
      type: 'pivot',
      dataset: 'desk_tickets',
      dimensions: ['account', 'priority'],
      values: ['tickets'],
      layout: { x: 6, y: 6, w: 6, h: 4 },
    },
  ],
});
