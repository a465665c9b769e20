import { definePackage } from '@objectsmith/spec';
import { agent, manager } from './access.js';
import { replyByMail, solveTicket, takeTicket } from './actions.js';
import { escalateOverdue, linkCustomer } from './flows.js';
import { german } from './german.js';
import { assignedMail, tellAssignee } from './notices.js';
import { accountSupport, ticket, workNote } from './objects.js';
import { overview, tickets, workload } from './reports.js';
import { samples } from './samples.js';
import { app, ticketViews } from './views.js';

/** Tickets for the customers of the CRM package. */
export const desk = definePackage({
  id: 'com.example.desk',
  version: '1.0.0',
  name: 'Help desk',
  namespace: 'desk',
  dependencies: { 'com.example.crm': '^1.0.0' },
  objects: [ticket, workNote],
  objectExtensions: [accountSupport],
  views: [ticketViews],
  apps: [app],
  datasets: [tickets],
  reports: [workload],
  dashboards: [overview],
  permissions: [agent, manager],
  positions: [
    { name: 'desk_lead', label: 'Team lead', permissionSets: ['desk_manager', 'crm_editor'] },
  ],
  flows: [linkCustomer, escalateOverdue, tellAssignee],
  actions: [takeTicket, solveTicket, replyByMail],
  emailTemplates: [assignedMail],
  translations: [german],
  data: samples,
});
