const select = (...pairs) => ({
  type: 'select',
  options: pairs.map(([value, label]) => ({ value, label })),
});

export const FIRM = {
  name: 'firm',
  fields: {
    name: { type: 'text' },
    industry: select(['tech', 'Technology'], ['food', 'Food']),
    revenue: { type: 'currency', currency: 'EUR' },
  },
};

export const DEAL = {
  name: 'deal',
  fields: {
    stage: { ...select(['open', 'Open'], ['won', 'Won'], ['lost', 'Lost']), label: 'Stage' },
    amount: { type: 'currency' },
    cost: { type: 'currency' },
    signed: { type: 'datetime' },
    firm: { type: 'lookup', reference: 'firm' },
  },
};

export const SALES = {
  name: 'sales',
  object: 'deal',
  include: ['firm'],
  dimensions: [
    { name: 'stage', field: 'stage', type: 'string' },
    { name: 'firm', label: 'Customer', field: 'firm', type: 'lookup' },
    { name: 'industry', field: 'firm.industry', type: 'string' },
    { name: 'owner', field: 'owner_id', type: 'lookup' },
    { name: 'month', field: 'signed', type: 'date', dateGranularity: 'month' },
  ],
  measures: [
    { name: 'deals', label: 'Deals', aggregate: 'count' },
    { name: 'total', aggregate: 'sum', field: 'amount', format: '0,0.00', currency: 'EUR' },
    { name: 'won', aggregate: 'sum', field: 'amount', filter: { stage: 'won' } },
    { name: 'costs', aggregate: 'sum', field: 'cost' },
    { name: 'revenue', aggregate: 'sum', field: 'firm.revenue' },
    { name: 'share', derived: { op: 'ratio', of: ['won', 'total'] } },
  ],
};

export const PIPELINE = {
  name: 'pipeline',
  type: 'matrix',
  dataset: 'sales',
  rows: ['stage'],
  columns: ['month'],
  values: ['total'],
  runtimeFilter: { stage: { $ne: 'lost' }, industry: 'tech' },
  order: [{ by: 'total', direction: 'desc' }],
  chart: { type: 'bar', xAxis: 'stage', yAxis: 'total' },
};

export const OVERVIEW = {
  name: 'overview',
  dateRange: { field: 'signed', defaultRange: 'this_year' },
  globalFilters: [{ field: 'stage', type: 'select', options: [{ value: 'lost', label: 'Lost' }] }],
  widgets: [
    {
      id: 'by_stage',
      type: 'bar',
      dataset: 'sales',
      dimensions: ['stage'],
      values: ['total'],
      filter: { signed: { $gte: '{current_year_start}' } },
      layout: { x: 0, y: 0, w: 6, h: 4 },
      chartConfig: { type: 'bar', xAxis: { field: 'stage' }, yAxis: [{ field: 'total' }] },
    },
    {
      id: 'all',
      type: 'metric',
      dataset: 'sales',
      values: ['deals'],
      filterBindings: { stage: false },
    },
  ],
};

/** Asks a saved dataset by its name, or one that the query brings along. */
export const queryBody = (dataset, selection) => ({
  ...(typeof dataset === 'string' ? { datasetName: dataset } : { dataset }),
  selection,
});

export const QUERY = '/analytics/dataset/query';

export const figures = (api, dataset, selection, headers?) =>
  api.ok('POST', QUERY, queryBody(dataset, selection), headers);
