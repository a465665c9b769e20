import { definePackage } from '@objectsmith/spec';
import { buyer, employee, toDecide } from './access.js';
import { askManager, tellOfRequests } from './flows.js';
import { askAfresh, placeOrder } from './hooks.js';
import { budget, order, supplier } from './objects.js';
import { budgets, lines, orders, requests, spending, wishes } from './reports.js';
import { line, request } from './requests.js';
import { samples } from './samples.js';
import { app, budgetViews, orderViews, requestViews } from './views.js';

/** Employees ask to buy things, each budget's approver decides, and an approved request becomes an order. A large one goes to the manager first. */
export const purchasing = definePackage({
  id: 'com.example.purchasing',
  version: '1.0.0',
  name: 'Purchasing',
  namespace: 'buy',
  objects: [supplier, budget, request, line, order],
  hooks: [askAfresh, placeOrder],
  flows: [askManager, tellOfRequests],
  views: [requestViews, budgetViews, orderViews],
  apps: [app],
  datasets: [requests, lines, orders, budgets],
  reports: [wishes],
  dashboards: [spending],
  permissions: [employee, buyer],
  sharingRules: [toDecide],
  data: samples,
});
