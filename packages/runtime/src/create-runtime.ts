import type { AddressInfo } from 'node:net';
import type { Database } from '@objectsmith/driver-sql';
import { Engine, Environment } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { ConfigFunctions, MissingFunctions } from '@objectsmith/functions';
import {
  createIdentity,
  establishOperator,
  establishTenancy,
  type OperatorSignIn,
} from '@objectsmith/identity';
import { JobQueue, JobWorker } from '@objectsmith/jobs';
import { modeOf, type MailMode } from '@objectsmith/mail';
import {
  cleanupParticipant,
  MetadataProtocol,
  type UninstallCleanup,
} from '@objectsmith/metadata-protocol';
import { ItemRules } from '@objectsmith/registry';
import { headerOf, TypeTable, type AppConfig, type Plan } from '@objectsmith/spec';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { AsyncHooks } from './async-hooks.js';
import { createLogger } from './create-logger.js';
import { Dispatcher } from './dispatcher/dispatcher.js';
import { featuresOf, layoutOf, type Features } from './features.js';
import {
  functionsOf,
  hooksOf,
  loadConfig,
  manifestsOf,
  warnOfDormant,
  warnOfIdleHooks,
} from './load-config.js';
import { mailSettingsOf } from './mail-settings-of.js';
import { openDatabase, secretOf } from './open-database.js';
import { openSealer } from './open-sealer.js';
import { RevisionWatcher } from './revision-watcher.js';
import { createServer } from './server/create-server.js';
import { invalidSetting, readSettings, type Settings, type SettingsSource } from './settings.js';
import { sweepsOf } from './sweeps.js';

export interface RuntimeOptions {
  config?: AppConfig;
  /** The `OS_…` settings. By default, the process's environment. */
  env?: SettingsSource;
  /** Loads code packages although they are older than the stored ones, or hide or overwrite stored values. */
  force?: boolean;
  cleanups?: readonly UninstallCleanup[];
  /** Says that nothing else in this process uses better-auth, a second runtime included. Requests are then faster. */
  ownsProcess?: boolean;
  /** With `false`, no route that is added to `server` can have a schema, and Fastify starts without its schema compilers. */
  routeSchemas?: boolean;
  /** By default, JSON lines on standard error. */
  logger?: Logger;
}

/** A booted app. */
export interface Runtime extends Pick<
  CoreParts,
  'environment' | 'engine' | 'identity' | 'protocol'
> {
  /** For a host to add its own routes to, before `listen`. */
  server: FastifyInstance;
  /** Where mail goes: to a server, to the operator's outbox, or nowhere. */
  mailMode: MailMode;
  /** Starts serving, and taking jobs. A password for the operator is generated only here, so that a boot which fails loses none. */
  listen(): Promise<{ url: string; operator: OperatorSignIn }>;
  /** Applies another version of the config's packages. Gives the plan if anything changed. */
  reload(config: AppConfig, options?: { force?: boolean }): Promise<Plan | undefined>;
  /** Finishes the requests in flight, then closes the database. */
  close(): Promise<void>;
}

/** Opens the database, loads the config's packages and wires the server. */
export function createRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  return createRuntimeWith(featuresOf, options);
}

/** The same, with any list of features. */
export async function createRuntimeWith(
  list: typeof featuresOf,
  options: RuntimeOptions,
): Promise<Runtime> {
  const settings = readSettings(options.env ?? process.env);
  const features = list(settings);
  const database = await openDatabase(settings, layoutOf(features));
  try {
    return await wire(database, settings, features, options);
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function wire(
  database: Database,
  settings: Settings,
  features: Features,
  options: RuntimeOptions,
): Promise<Runtime> {
  const { config = {}, force = false, cleanups = [] } = options;
  const logger = options.logger ?? createLogger(settings.OS_LOG_LEVEL);
  const types = new TypeTable(config.metadataTypes);
  const writableTypes = settings.OS_METADATA_WRITABLE.map((name) => {
    const entry = types.find(name);
    if (!entry) throw invalidSetting(`OS_METADATA_WRITABLE: There is no metadata type "${name}".`);
    return entry.type;
  });

  database.lockWatcher = features.all.find(({ lockWatcher }) => lockWatcher)?.lockWatcher;
  const tenancy = await establishTenancy(database, settings.OS_TENANCY_POSTURE);
  const environment = await Environment.open(database, tenancy);
  let url = settings.OS_BASE_URL ?? 'http://localhost';
  const secret = secretOf(settings);
  const foundation = {
    environment,
    jobs: new JobQueue(environment, logger),
    types,
    functions: new ConfigFunctions(functionsOf(config), logger),
    secret,
    baseUrl: () => url,
    logger,
  };
  const identity = createIdentity(environment, {
    secret,
    baseUrl: () => url,
    rateLimit: settings.OS_RATE_LIMIT,
    ownsProcess: options.ownsProcess === true,
    extensions: () => features.all.flatMap((feature) => feature.signIn?.(parts) ?? []),
    onLeaving: features.all.flatMap(({ onLeaving }) => onLeaving ?? []),
    onShutOut: features.all.flatMap((feature) => feature.onShutOut?.(foundation) ?? []),
    delegatedMembers: features.all.flatMap(({ delegatedMembers }) => delegatedMembers ?? []),
    openSignUp: settings.OS_SIGNUP === 'open',
    logger,
  });
  await identity.zones.catchUp();
  const { all } = features;
  const admissions = all.flatMap((feature) => feature.admission?.(foundation) ?? []);
  foundation.jobs.onAdding = async (...asked) => {
    for (const admission of admissions) await admission.jobs?.(...asked);
  };
  foundation.jobs.isPaused = async (...asked) => {
    for (const admission of admissions) if (await admission.pauses?.(...asked)) return true;
    return false;
  };
  environment.onWrite = async (...asked) => {
    for (const admission of admissions) await admission.write?.(...asked);
  };
  const hooks = hooksOf(config);
  const asyncHooks = new AsyncHooks(foundation.jobs);
  const engine = new Engine(environment, {
    systemObjects: [
      ...identity.systemObjects,
      ...all.flatMap(({ systemObjects = [] }) => systemObjects),
    ],
    shares: all.flatMap(({ shares = [] }) => shares),
    hooks,
    queueHook: asyncHooks.queue,
    sealer: await openSealer(secret, environment, logger),
    logger,
    observers: all.flatMap((feature) => feature.observers?.(foundation) ?? []),
    files: all.find(({ files }) => files)?.files,
  });
  const missing = new MissingFunctions(foundation.functions, all);
  let configured = manifestsOf(config).map(headerOf);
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
      isConfigured: (id) => configured.some((header) => header.id === id),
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
    erasers: () => all.flatMap((feature) => feature.eraser?.(parts) ?? []),
    async onErased(...erased) {
      for (const feature of all) await feature.onErased?.(...erased, parts);
    },
  };

  for (const feature of all) await feature.boot?.(parts);
  const stored = environment.current.registry.list();
  await loadConfig(protocol, config, force, logger);
  // The plan has warned of what was loaded just now.
  const unchanged = stored.filter((row) => environment.current.registry.served(row) === row);
  for (const { message, ...place } of missing.in(unchanged)) logger.warn({ issue: place }, message);
  warnOfIdleHooks(hooks, environment.current.registry, logger);
  warnOfDormant(environment.current.registry, rules, logger);
  const account = { email: settings.OS_ADMIN_EMAIL, password: settings.OS_ADMIN_PASSWORD };
  const chosen =
    account.password === undefined
      ? undefined
      : await establishOperator(database, tenancy, account);

  const worker = new JobWorker(
    parts,
    [asyncHooks.kind(parts), ...all.flatMap((feature) => feature.jobs?.(parts) ?? [])],
    [
      ...all.flatMap((feature) => feature.clocks?.(parts) ?? []),
      ...sweepsOf(database),
      () => protocol.running.clearAbandoned(),
    ],
  );
  const workers = [
    worker,
    ...all
      .map((feature) => feature.slowJobs?.(parts) ?? [])
      .filter((kinds) => kinds.length > 0)
      .map((kinds) => new JobWorker(parts, kinds, [])),
  ];
  const trustedOrigins = [
    ...settings.OS_CORS_ORIGINS,
    ...(settings.OS_BASE_URL ? [new URL(settings.OS_BASE_URL).origin] : []),
  ];
  const watcher = new RevisionWatcher(parts, logger);
  const dispatcher = new Dispatcher(
    parts,
    features.handlers(parts),
    watcher,
    trustedOrigins,
    admissions,
    all.find(({ newChangeId }) => newChangeId)?.newChangeId,
    all.flatMap((feature) => feature.writerOf?.(foundation) ?? [])[0],
  );
  const server = await createServer(
    dispatcher,
    settings,
    logger,
    options,
    all.find(({ requestWatcher }) => requestWatcher)?.requestWatcher,
  );
  await watcher.start();
  let closed: Promise<void> | undefined;
  return {
    environment,
    engine,
    identity,
    protocol,
    server,
    mailMode: modeOf(mailSettingsOf(settings)),
    async listen() {
      const bound = await listen(server, settings);
      url = settings.OS_BASE_URL ?? bound;
      if (settings.OS_SMTP_URL && !settings.OS_BASE_URL) {
        logger.warn({}, `Links in mail lead to ${url}. Set OS_BASE_URL to the public address.`);
      }
      for (const each of workers) each.start();
      return { url, operator: chosen ?? (await establishOperator(database, tenancy, account)) };
    },
    async reload(next, { force: forced = false } = {}) {
      const plan = await loadConfig(protocol, next, forced, logger);
      configured = manifestsOf(next).map(headerOf);
      return plan;
    },
    close: () =>
      (closed ??= server
        .close()
        .then(() => Promise.all(workers.map((each) => each.stop())))
        .then(() => watcher.stop())
        .then(() => database.close())
        .then(() => engine.close())),
  };
}

async function listen(
  server: FastifyInstance,
  { OS_HOST: host, OS_PORT: port }: Settings,
): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    throw invalidSetting(
      `OS_HOST, OS_PORT: Cannot listen on ${host}:${port}. ${(error as Error).message}`,
      error,
    );
  }
  const shown =
    host === '0.0.0.0' || host === '::' ? 'localhost' : host.replace(/^(.*:.*)$/, '[$1]');
  return `http://${shown}:${(server.server.address() as AddressInfo).port}`;
}
