import type { z } from 'zod';
import { ACTION_ROUTES, ENDPOINT_ROUTES } from './action-routes.js';
import { ANALYTICS_ROUTES } from './analytics-routes.js';
import { APPROVAL_ROUTES } from './approval-routes.js';
import { AUTOMATION_ROUTES } from './automation-routes.js';
import { FORM_ROUTES } from './form-routes.js';
import { HISTORY_ROUTES } from './history-routes.js';
import { IDENTITY_ROUTES } from './identity-routes.js';
import { JOB_ROUTES } from './job-routes.js';
import { LEGACY_ROUTES } from './legacy-routes.js';
import { MAIL_ROUTES } from './mail-routes.js';
import { MARKETPLACE_ROUTES } from './marketplace-routes.js';
import { MCP_ROUTES } from './mcp-routes.js';
import { METADATA_ROUTES } from './metadata-routes.js';
import { METRICS_ROUTES } from './metrics-routes.js';
import { NOTIFICATION_ROUTES } from './notification-routes.js';
import { PACKAGE_ROUTES } from './package-routes.js';
import { RECORD_ROUTES } from './record-routes.js';
import { SECOND_FACTOR_ROUTES } from './second-factor-routes.js';
import { SHARING_ROUTES } from './sharing-routes.js';
import { SHARING_RULE_ROUTES } from './sharing-rule-routes.js';
import { SSO_ROUTES } from './sso-routes.js';
import { STORAGE_ROUTES } from './storage-routes.js';
import { REMOVAL_ROUTES } from './removal-routes.js';
import { SYSTEM_ROUTES } from './system-routes.js';
import { TRANSFER_ROUTES } from './transfer-routes.js';
import { TRANSLATION_ROUTES } from './translation-routes.js';
import { WEBHOOK_ROUTES } from './webhook-routes.js';

export type Ledger = typeof SYSTEM_ROUTES &
  typeof METRICS_ROUTES &
  typeof IDENTITY_ROUTES &
  typeof SSO_ROUTES &
  typeof SECOND_FACTOR_ROUTES &
  typeof MAIL_ROUTES &
  typeof NOTIFICATION_ROUTES &
  typeof REMOVAL_ROUTES &
  typeof MCP_ROUTES &
  typeof METADATA_ROUTES &
  typeof LEGACY_ROUTES &
  typeof PACKAGE_ROUTES &
  typeof MARKETPLACE_ROUTES &
  typeof AUTOMATION_ROUTES &
  typeof APPROVAL_ROUTES &
  typeof FORM_ROUTES &
  typeof ACTION_ROUTES &
  typeof ENDPOINT_ROUTES &
  typeof WEBHOOK_ROUTES &
  typeof JOB_ROUTES &
  typeof STORAGE_ROUTES &
  typeof TRANSFER_ROUTES &
  typeof TRANSLATION_ROUTES &
  typeof ANALYTICS_ROUTES &
  typeof HISTORY_ROUTES &
  typeof SHARING_ROUTES &
  typeof SHARING_RULE_ROUTES &
  typeof RECORD_ROUTES;

/** Every route of the API, declared once. The server answers these and no others. */
export const ROUTES: Ledger = {
  ...SYSTEM_ROUTES,
  ...METRICS_ROUTES,
  ...IDENTITY_ROUTES,
  ...SSO_ROUTES,
  ...SECOND_FACTOR_ROUTES,
  ...MAIL_ROUTES,
  ...NOTIFICATION_ROUTES,
  ...REMOVAL_ROUTES,
  ...METADATA_ROUTES,
  ...LEGACY_ROUTES,
  ...PACKAGE_ROUTES,
  ...MARKETPLACE_ROUTES,
  ...RECORD_ROUTES,
  ...TRANSFER_ROUTES,
  ...TRANSLATION_ROUTES,
  ...ANALYTICS_ROUTES,
  ...HISTORY_ROUTES,
  ...SHARING_ROUTES,
  ...SHARING_RULE_ROUTES,
  ...AUTOMATION_ROUTES,
  ...APPROVAL_ROUTES,
  ...FORM_ROUTES,
  ...ACTION_ROUTES,
  ...ENDPOINT_ROUTES,
  ...WEBHOOK_ROUTES,
  ...JOB_ROUTES,
  ...STORAGE_ROUTES,
  ...MCP_ROUTES,
};

export type RouteId = keyof Ledger;

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type RouteParams<Id extends RouteId> = Record<ParamNames<Ledger[Id]['path']>, string>;

export type RouteQuery<Id extends RouteId> = Ledger[Id] extends { query: infer Schema }
  ? z.output<Schema>
  : undefined;

export type RouteBody<Id extends RouteId> = Ledger[Id] extends { body: infer Schema }
  ? z.output<Schema>
  : undefined;

/** A body as a caller writes it, before defaults are filled in. */
export type RouteBodyInput<Id extends RouteId> = Ledger[Id] extends { body: infer Schema }
  ? z.input<Schema>
  : undefined;

export type RouteAnswer<Id extends RouteId> = z.output<Ledger[Id]['response']>;
