import { actions } from '@objectsmith/actions';
import { analytics } from '@objectsmith/analytics';
import { approvals } from '@objectsmith/approvals';
import { automation, templateReferences } from '@objectsmith/automation';
import { cloudConnection } from '@objectsmith/cloud-connection';
import { isWalled } from '@objectsmith/core';
import { NOTES, RUNNING_CHANGE, type Layout } from '@objectsmith/driver-sql';
import { DORMANT, LIST_MEMBERS } from '@objectsmith/engine';
import type { CoreParts, Feature, Handlers } from '@objectsmith/feature';
import { files } from '@objectsmith/files';
import { scheduledJobs } from '@objectsmith/functions';
import { history } from '@objectsmith/history';
import {
  IDENTITY_TABLES,
  LIMIT_KEYS,
  SESSION_OPENINGS,
  VOUCH_FOR_PASSWORDS,
} from '@objectsmith/identity';
import { JOBS } from '@objectsmith/jobs';
import { legacy } from '@objectsmith/legacy';
import { mail, modeOf } from '@objectsmith/mail';
import { mcp } from '@objectsmith/mcp';
import {
  foldIndexes,
  indexLists,
  NAME_KEYS,
  PROTOCOL_TABLES,
} from '@objectsmith/metadata-protocol';
import { metrics } from '@objectsmith/metrics';
import { notifications } from '@objectsmith/notifications';
import { DEFAULT_LIMITS, quotas } from '@objectsmith/quotas';
import { CORE_RULES, type RulesByType } from '@objectsmith/registry';
import { removal } from '@objectsmith/removal';
import { seeds } from '@objectsmith/seeds';
import { sharing } from '@objectsmith/sharing';
import type { RouteId } from '@objectsmith/spec';
import { sso } from '@objectsmith/sso';
import { transfer } from '@objectsmith/transfer';
import { translations } from '@objectsmith/translations';
import { webhooks } from '@objectsmith/webhooks';
import { identityHandlers } from './dispatcher/domains/identity.js';
import { metadataHandlers } from './dispatcher/domains/metadata.js';
import { packageHandlers } from './dispatcher/domains/packages.js';
import { recordHandlers } from './dispatcher/domains/records.js';
import { secondFactorHandlers } from './dispatcher/domains/second-factor.js';
import { systemHandlers } from './dispatcher/domains/system.js';
import { INDEX_RECEIPTS, OWN_RECEIPTS, RECEIPTS } from './dispatcher/receipts.js';
import { mailSettingsOf } from './mail-settings-of.js';
import type { Settings } from './settings.js';
import { storageLocationOf } from './storage-location.js';
import { VERSION } from './version.js';

/** The features of a runtime, and what has to be whole across them. */
export interface Features {
  all: readonly Feature[];
  /** A type without rules does not compile. */
  rules: RulesByType;
  /** Nor does a route without a handler. */
  handlers(parts: CoreParts): Handlers<RouteId>;
}

/** The one list of features. */
export function featuresOf(settings: Settings): Features {
  const { OS_PACKAGE_REGISTRY: url, OS_PACKAGE_REGISTRY_TOKEN: token } = settings;
  const mailSettings = mailSettingsOf(settings);
  const post = mail(mailSettings, templateReferences);
  const notices = notifications(post.mailerFor);
  const reviews = approvals({
    notifierFor: notices.notifierFor,
    runsFor: (parts) => flows.runsFor(parts),
  });
  const flows = automation({
    notifierFor: notices.notifierFor,
    suppliers: [reviews.supplier],
    trashDays: settings.OS_HISTORY_DAYS,
    allowedHosts: settings.OS_HTTP_ALLOW,
    rateLimit: settings.OS_RATE_LIMIT,
  });
  const buttons = actions({ runsFor: flows.runsFor, rateLimit: settings.OS_RATE_LIMIT });
  const calls = webhooks({ allowedHosts: settings.OS_HTTP_ALLOW });
  const installs = cloudConnection(url === undefined ? undefined : { url, token });
  const log = history({ days: settings.OS_HISTORY_DAYS });
  const shares = sharing({ trashDays: settings.OS_HISTORY_DAYS });
  const uploads = files({
    location: storageLocationOf(settings),
    baseUrl: settings.OS_BASE_URL,
    megabytes: settings.OS_LIMIT_FILES_MB,
    rateLimit: settings.OS_RATE_LIMIT,
  });
  const agents = mcp(VERSION);
  const providers = sso({
    issuers: settings.OS_SSO_ISSUERS,
    hosts: settings.OS_SSO_HOSTS,
    trustedOrigins: settings.OS_CORS_ORIGINS,
    openSignUp: settings.OS_SIGNUP === 'open',
    rateLimit: settings.OS_RATE_LIMIT,
  });
  const figures = metrics({ token: settings.OS_METRICS_TOKEN, version: VERSION });
  const leaving = removal({ days: settings.OS_REMOVAL_DAYS });
  return {
    all: [
      leaving,
      reviews,
      flows,
      buttons,
      calls,
      scheduledJobs,
      seeds,
      legacy,
      translations,
      transfer,
      analytics,
      installs,
      quotasOf(settings),
      post,
      notices,
      log,
      shares,
      providers,
      uploads,
      agents,
      figures,
    ],
    rules: {
      ...CORE_RULES,
      ...flows.types,
      ...buttons.types,
      ...calls.types,
      ...scheduledJobs.types,
      ...post.types,
      ...seeds.types,
      ...translations.types,
      ...analytics.types,
      ...transfer.types,
      ...shares.types,
    },
    handlers: (parts) => ({
      ...systemHandlers(parts, modeOf(mailSettings) !== 'off'),
      ...identityHandlers(parts),
      ...secondFactorHandlers(parts),
      ...metadataHandlers(parts),
      ...packageHandlers(parts),
      ...recordHandlers(parts),
      ...post.handlers(parts),
      ...notices.handlers(parts),
      ...flows.handlers(parts),
      ...buttons.handlers(parts),
      ...reviews.handlers(parts),
      ...calls.handlers(parts),
      ...scheduledJobs.handlers(parts),
      ...legacy.handlers(parts),
      ...translations.handlers(parts),
      ...transfer.handlers(parts),
      ...analytics.handlers(parts),
      ...installs.handlers(parts),
      ...log.handlers(parts),
      ...shares.handlers(parts),
      ...providers.handlers(parts),
      ...uploads.handlers(parts),
      ...leaving.handlers(parts),
      ...agents.handlers(parts),
      ...figures.handlers(parts),
    }),
  };
}

/** The defaults keep tenants from crowding each other, so an app of one organization has none. */
function quotasOf(settings: Settings): Feature {
  const { OS_LIMIT_REQUESTS: requests, OS_LIMIT_RUNS: runs, OS_LIMIT_RECORDS: records } = settings;
  const defaults = { ...DEFAULT_LIMITS, ...(!settings.OS_RATE_LIMIT && { requests: undefined }) };
  return quotas({
    limits: { requests, runs, records },
    defaults: isWalled(settings.OS_TENANCY_POSTURE) ? defaults : {},
  });
}

/** Every system table that the driver does not own, and the migrations to them. */
export function layoutOf({ all }: Features): Layout {
  return {
    tables: [
      ...IDENTITY_TABLES,
      ...PROTOCOL_TABLES,
      RUNNING_CHANGE,
      NOTES,
      LIST_MEMBERS,
      DORMANT,
      JOBS,
      RECEIPTS,
      ...all.flatMap(({ tables = [] }) => tables),
    ],
    migrations: [
      foldIndexes,
      indexLists,
      OWN_RECEIPTS,
      INDEX_RECEIPTS,
      LIMIT_KEYS,
      ...NAME_KEYS,
      SESSION_OPENINGS,
      VOUCH_FOR_PASSWORDS,
      ...all.flatMap(({ migrations = [] }) => migrations),
    ],
  };
}
