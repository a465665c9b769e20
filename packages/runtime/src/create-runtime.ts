import type { Database } from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';
import { establishOperator, type OperatorSignIn } from '@objectsmith/identity';
import { modeOf, type MailMode } from '@objectsmith/mail';
import type { UninstallCleanup } from '@objectsmith/metadata-protocol';
import { headerOf, type AppConfig, type JsonObject, type Plan } from '@objectsmith/spec';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { createLogger } from './create-logger.js';
import { createParts } from './create-parts.js';
import { Dispatcher } from './dispatcher/dispatcher.js';
import { featuresOf, layoutOf, type Features } from './features.js';
import { hooksOf, loadConfig, manifestsOf, warnOfDormant, warnOfIdleHooks } from './load-config.js';
import { mailSettingsOf } from './mail-settings-of.js';
import { openDatabase } from './open-database.js';
import { RevisionWatcher } from './revision-watcher.js';
import { createServer } from './server/create-server.js';
import { listen } from './server/listen.js';
import { readSettings, type Settings, type SettingsSource } from './settings.js';
import { workersOf } from './workers-of.js';

export interface RuntimeOptions {
  config?: AppConfig;
  /** The `OS_…` settings. By default, the process's environment. */
  env?: SettingsSource;
  /** Loads code packages although they are older than the stored ones, or hide or overwrite stored values. */
  force?: boolean;
  /** Gives the config's packages their last form, once what is stored can be read. One that throws stops the start. */
  settlePackages?: (environment: Runtime['environment']) => JsonObject[];
  cleanups?: readonly UninstallCleanup[];
  /** Says that nothing else in this process uses better-auth, a second runtime included. Requests are then faster. */
  ownsProcess?: boolean;
  /** With `false`, Fastify starts sooner, and no route that is added to `server` can have a schema. */
  routeSchemas?: boolean;
  /** Starts sooner, by setting up routes at their first request. To Fastify, most of the API is then one route, `/api/v1/*`. */
  lazyRoutes?: boolean;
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
  const { config = {}, force = false } = options;
  const logger = options.logger ?? createLogger(settings.OS_LOG_LEVEL);
  const { all } = features;
  let url = settings.OS_BASE_URL ?? 'http://localhost';
  let configured = manifestsOf(config).map(headerOf);
  const { parts, admissions, asyncHooks, missing, rules } = await createParts(features, {
    ...options,
    database,
    settings,
    logger,
    baseUrl: () => url,
    isConfigured: (id) => configured.some((header) => header.id === id),
  });
  const { environment, engine, identity, protocol } = parts;
  const { tenancy } = environment;

  for (const feature of all) await feature.boot?.(parts);
  const stored = environment.current.registry.list();
  const packages = options.settlePackages?.(environment) ?? config.packages;
  await loadConfig(protocol, { ...config, packages }, force, logger);
  // The plan has warned of what was loaded just now.
  const unchanged = stored.filter((row) => environment.current.registry.served(row) === row);
  for (const { message, ...place } of missing.in(unchanged)) logger.warn({ issue: place }, message);
  warnOfIdleHooks(hooksOf(config), environment.current.registry, logger);
  warnOfDormant(environment.current.registry, rules, logger);
  const account = { email: settings.OS_ADMIN_EMAIL, password: settings.OS_ADMIN_PASSWORD };
  const chosen =
    account.password === undefined
      ? undefined
      : await establishOperator(database, tenancy, account);

  const workers = workersOf(parts, all, asyncHooks);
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
    all.flatMap((feature) => feature.writerOf?.(parts) ?? [])[0],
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
