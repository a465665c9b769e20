import type { Database } from '@objectsmith/driver-sql';
import { Engine, Environment } from '@objectsmith/engine';
import type { Admission, CoreParts } from '@objectsmith/feature';
import { ConfigFunctions, MissingFunctions } from '@objectsmith/functions';
import { createIdentity, establishTenancy } from '@objectsmith/identity';
import { JobQueue } from '@objectsmith/jobs';
import {
  cleanupParticipant,
  MetadataProtocol,
  type UninstallCleanup,
} from '@objectsmith/metadata-protocol';
import { ItemRules } from '@objectsmith/registry';
import { TypeTable, type AppConfig } from '@objectsmith/spec';
import type { Logger } from 'pino';
import { AsyncHooks } from './async-hooks.js';
import { eraseQueuedHooks, queuedHooksEraser } from './erase-queued-hooks.js';
import { eraseReceipts, receiptsEraser } from './erase-receipts.js';
import type { Features } from './features.js';
import { functionsOf, hooksOf } from './load-config.js';
import { secretOf } from './open-database.js';
import { openSealer } from './open-sealer.js';
import { invalidSetting, type Settings } from './settings.js';

interface PartsOptions {
  database: Database;
  settings: Settings;
  logger: Logger;
  config?: AppConfig;
  cleanups?: readonly UninstallCleanup[];
  ownsProcess?: boolean;
  /** Known only once the server listens. */
  baseUrl: () => string;
  /** Whether the config has a package. A reload changes that. */
  isConfigured: (id: string) => boolean;
}

interface Wired {
  parts: CoreParts;
  admissions: readonly Admission[];
  asyncHooks: AsyncHooks;
  missing: MissingFunctions;
  rules: ItemRules;
}

/** Makes identity, the engine and the protocol, and hands each its slice of every feature. */
export async function createParts(features: Features, options: PartsOptions): Promise<Wired> {
  const { database, settings, logger, baseUrl, isConfigured, config = {}, cleanups = [] } = options;
  const { all } = features;
  const types = new TypeTable(config.metadataTypes);
  const writableTypes = settings.OS_METADATA_WRITABLE.map((name) => {
    const entry = types.find(name);
    if (!entry) throw invalidSetting(`OS_METADATA_WRITABLE: There is no metadata type "${name}".`);
    return entry.type;
  });

  database.lockWatcher = all.find(({ lockWatcher }) => lockWatcher)?.lockWatcher;
  const tenancy = await establishTenancy(database, settings.OS_TENANCY_POSTURE);
  const environment = await Environment.open(database, tenancy);
  const secret = secretOf(settings);
  const foundation = {
    environment,
    jobs: new JobQueue(environment, logger),
    types,
    functions: new ConfigFunctions(functionsOf(config), logger),
    secret,
    baseUrl,
    logger,
  };
  const identity = createIdentity(environment, {
    secret,
    baseUrl,
    rateLimit: settings.OS_RATE_LIMIT,
    ownsProcess: options.ownsProcess === true,
    extensions: () => all.flatMap((feature) => feature.signIn?.(parts) ?? []),
    onLeaving: all.flatMap(({ onLeaving }) => onLeaving ?? []),
    onShutOut: all.flatMap((feature) => feature.onShutOut?.(foundation) ?? []),
    delegatedMembers: all.flatMap(({ delegatedMembers }) => delegatedMembers ?? []),
    openSignUp: settings.OS_SIGNUP === 'open',
    logger,
  });
  await identity.zones.catchUp();
  const admissions = all.flatMap((feature) => feature.admission?.(foundation) ?? []);
  consult(admissions, foundation);
  const asyncHooks = new AsyncHooks(foundation.jobs);
  const engine = new Engine(environment, {
    systemObjects: [
      ...identity.systemObjects,
      ...all.flatMap(({ systemObjects = [] }) => systemObjects),
    ],
    shares: all.flatMap(({ shares = [] }) => shares),
    hooks: hooksOf(config),
    queueHook: asyncHooks.queue,
    sealer: await openSealer(secret, environment, logger),
    logger,
    observers: all.flatMap((feature) => feature.observers?.(foundation) ?? []),
    files: all.find(({ files }) => files)?.files,
  });
  const missing = new MissingFunctions(foundation.functions, all);
  const rules = new ItemRules(features.rules, types);
  const protocol = new MetadataProtocol(
    {
      environment,
      engine,
      grants: identity.grants,
      types,
      rules,
      logger,
      tenantAuthoring: settings.OS_TENANT_AUTHORING,
      writableTypes,
      isConfigured,
      onlineRows: settings.OS_ONLINE_ROWS,
      copies: all.flatMap((feature) => feature.copies?.(foundation) ?? []),
    },
    [
      ...all.flatMap((feature) => feature.participants?.(foundation) ?? []),
      asyncHooks.participant,
      missing.participant,
      ...cleanups.map(cleanupParticipant),
    ],
  );
  const parts: CoreParts = {
    ...foundation,
    engine,
    identity,
    protocol,
    erasers: () => [
      ...all.flatMap((feature) => feature.eraser?.(parts) ?? []),
      queuedHooksEraser,
      receiptsEraser,
    ],
    async onErased(...erased) {
      for (const feature of all) await feature.onErased?.(...erased, parts);
      await eraseQueuedHooks(...erased);
      await eraseReceipts(tenancy.posture === 'group')(...erased);
    },
  };

  return { parts, admissions, asyncHooks, missing, rules };
}

/** Has the queue and the writes ask each admission first. */
function consult(
  admissions: readonly Admission[],
  { jobs, environment }: Pick<CoreParts, 'jobs' | 'environment'>,
): void {
  jobs.onAdding = async (...asked) => {
    for (const admission of admissions) await admission.jobs?.(...asked);
  };
  jobs.isPaused = async (...asked) => {
    for (const admission of admissions) if (await admission.pauses?.(...asked)) return true;
    return false;
  };
  environment.onWrite = async (...asked) => {
    for (const admission of admissions) await admission.write?.(...asked);
  };
}
