import type { AddressInfo } from 'node:net';
import {
  cancelJobs,
  createAutomation,
  recordTriggers,
  RunQueue,
  Vault,
} from '@objectsmith/automation';
import { createInstallLocal } from '@objectsmith/cloud-connection';
import type { Database } from '@objectsmith/driver-sql';
import { Engine, Environment } from '@objectsmith/engine';
import {
  createIdentity,
  establishOperator,
  establishTenancy,
  type OperatorSignIn,
} from '@objectsmith/identity';
import { MetadataProtocol, type UninstallCleanup } from '@objectsmith/metadata-protocol';
import { headerOf, TypeTable, type AppConfig, type Plan } from '@objectsmith/spec';
import { createTransfer } from '@objectsmith/transfer';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { createLogger } from './create-logger.js';
import { Dispatcher } from './dispatcher/dispatcher.js';
import type { Parts } from './dispatcher/handler.js';
import { hooksOf, loadConfig, manifestsOf } from './load-config.js';
import { moveCredentials } from './move-credentials.js';
import { openDatabase, secretOf } from './open-database.js';
import { reportIdle } from './report-idle.js';
import { RevisionWatcher } from './revision-watcher.js';
import { createServer } from './server/create-server.js';
import { invalidSetting, readSettings, type Settings, type SettingsSource } from './settings.js';

export interface RuntimeOptions {
  config?: AppConfig;
  /** The `OS_…` settings. By default, the process's environment. */
  env?: SettingsSource;
  /** Loads code packages although they are older than the stored ones, or hide stored values. */
  force?: boolean;
  cleanups?: readonly UninstallCleanup[];
  /** Says that nothing else in this process uses better-auth, a second runtime included. Requests are then faster. */
  ownsProcess?: boolean;
  /** By default, JSON lines on standard error. */
  logger?: Logger;
}

/** A booted app. */
export interface Runtime extends Parts {
  /** For a host to add its own routes to, before `listen`. */
  server: FastifyInstance;
  /** Starts serving, and taking flow runs. A password for the operator is generated only here, so that a boot which fails loses none. */
  listen(): Promise<{ url: string; operator: OperatorSignIn }>;
  /** Applies another version of the config's packages. Gives the plan if anything changed. */
  reload(config: AppConfig, options?: { force?: boolean }): Promise<Plan | undefined>;
  /** Finishes the requests in flight, then closes the database. */
  close(): Promise<void>;
}

/** Opens the database, loads the config's packages and wires the server. */
export async function createRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  const settings = readSettings(options.env ?? process.env);
  const database = await openDatabase(settings);
  try {
    return await wire(database, settings, options);
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function wire(
  database: Database,
  settings: Settings,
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

  const tenancy = await establishTenancy(database, settings.OS_TENANCY_POSTURE);
  const environment = await Environment.open(database, tenancy);
  let url = settings.OS_BASE_URL ?? 'http://localhost';
  const secret = secretOf(settings);
  const identity = createIdentity(environment, {
    secret,
    baseUrl: () => url,
    rateLimit: settings.OS_RATE_LIMIT,
    ownsProcess: options.ownsProcess === true,
    openSignUp: settings.OS_SIGNUP === 'open',
    logger,
  });
  const [queue, vault, hooks] = [new RunQueue(), new Vault(secret), hooksOf(config)];
  const { systemObjects } = identity;
  const engine = new Engine(environment, {
    systemObjects,
    hooks,
    listenerFor: recordTriggers(queue),
  });
  let configured = manifestsOf(config).map(headerOf);
  const protocol = new MetadataProtocol({
    environment,
    engine,
    grants: identity.grants,
    vault,
    types,
    logger,
    tenantAuthoring: settings.OS_TENANT_AUTHORING,
    writableTypes,
    isConfigured: (id) => configured.some((header) => header.id === id),
    cleanups: [cancelJobs, ...cleanups],
  });
  await moveCredentials(protocol, logger);
  await loadConfig(protocol, config, force, logger);
  reportIdle(protocol, environment.current.registry, hooks, logger);

  const account = { email: settings.OS_ADMIN_EMAIL, password: settings.OS_ADMIN_PASSWORD };
  const chosen =
    account.password === undefined
      ? undefined
      : await establishOperator(database, tenancy, account);

  const { OS_PACKAGE_REGISTRY: registry, OS_PACKAGE_REGISTRY_TOKEN: token } = settings;
  const installLocal = createInstallLocal(
    environment,
    protocol,
    registry === undefined ? undefined : { url: registry, token },
  );
  const automation = createAutomation({
    environment,
    engine,
    queue,
    vault,
    allowedHosts: settings.OS_HTTP_ALLOW,
    rateLimit: settings.OS_RATE_LIMIT,
    logger,
  });
  const transfer = createTransfer(environment, engine);
  const parts = { environment, engine, identity, protocol, installLocal, automation, transfer };
  const trustedOrigins = [
    ...settings.OS_CORS_ORIGINS,
    ...(settings.OS_BASE_URL ? [new URL(settings.OS_BASE_URL).origin] : []),
  ];
  const watcher = new RevisionWatcher(parts, logger);
  const dispatcher = new Dispatcher(parts, watcher, trustedOrigins);
  const server = await createServer(dispatcher, settings, logger);
  await watcher.start();
  let closed: Promise<void> | undefined;
  return {
    ...parts,
    server,
    async listen() {
      const bound = await listen(server, settings);
      url = settings.OS_BASE_URL ?? bound;
      automation.worker.start();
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
        .then(() => automation.worker.stop())
        .then(() => watcher.stop())
        .then(() => database.close())),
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
