import { systemCaller, type Logger } from '@objectsmith/core';
import { DryRun, type MetadataProtocol } from '@objectsmith/metadata-protocol';
import { WHY_DORMANT, type ItemRules, type Registry } from '@objectsmith/registry';
import {
  AppFunctionSchema,
  complaints,
  ConfigHookSchema,
  didYouMean,
  headerOf,
  isJsonObject,
  PHASE_LABELS,
  toJson,
  type AppConfig,
  type AppFunction,
  type ChangeProgress,
  type ConfigHook,
  type JsonObject,
  type Plan,
} from '@objectsmith/spec';
import { invalidSetting } from './settings.js';

const CONFIG_KEYS: readonly string[] = [
  'packages',
  'withSampleData',
  'metadataTypes',
  'hooks',
  'functions',
] satisfies (keyof AppConfig)[];

/** A config's manifests as JSON. A key that would have no effect is refused. */
export function manifestsOf(config: AppConfig): JsonObject[] {
  const stray = Object.keys(config).find((key) => !CONFIG_KEYS.includes(key));
  if (stray) {
    throw invalidSetting(`The config has no key "${stray}".${didYouMean(stray, CONFIG_KEYS)}`);
  }
  const { packages = [] } = config;
  if (!Array.isArray(packages) || !packages.every(isJsonObject)) {
    throw invalidSetting('The config\'s "packages" is a list of manifests.');
  }
  return packages.map(toJson);
}

/** A config's hooks. A malformed one is refused: it would guard nothing. */
export function hooksOf({ hooks = [] }: AppConfig): ConfigHook[] {
  const { data, error } = ConfigHookSchema.array().safeParse(hooks);
  if (data) return data;
  throw malformed(['hooks'], error);
}

/** A config's functions, by name. */
export function functionsOf({ functions = {} }: AppConfig): Map<string, AppFunction> {
  if (!isJsonObject(functions)) {
    throw invalidSetting('The config\'s "functions" is an object with a function under each name.');
  }
  return new Map(
    Object.entries(functions).map(([name, given]) => {
      const whole = typeof given === 'function' ? { handler: given } : given;
      const { data, error } = AppFunctionSchema.safeParse(whole);
      if (data) return [name, data];
      throw malformed(['functions', name], error);
    }),
  );
}

function malformed(place: string[], error: Parameters<typeof complaints>[0]): Error {
  const faults = complaints(error).map(
    ({ path, message }) => `${[...place, ...path].join('.')}: ${message}.`,
  );
  return invalidSetting(`The config's ${faults.join(' ')}`);
}

/** Warns of the config's hooks that have no object, and so no effect. */
export function warnOfIdleHooks(
  hooks: readonly ConfigHook[],
  registry: Registry,
  logger: Logger,
): void {
  for (const { name, object } of hooks.filter((hook) => !registry.object(hook.object))) {
    logger.warn(
      { hook: name, object },
      `A hook of the config is for "${object}", and there is no such object.`,
    );
  }
}

/** Names the items that would run if they were not dormant. */
export function warnOfDormant(registry: Registry, rules: ItemRules, logger: Logger): void {
  for (const row of registry.list()) {
    if (!registry.isDormant(row) || rules.isIdle(row)) continue;
    logger.warn({ [row.type]: row.name }, `The ${row.type} "${row.name}" ${WHY_DORMANT}`);
  }
}

/** Applies a config's packages, and logs what an operator should know. Gives the plan if anything changed. */
export async function loadConfig(
  protocol: MetadataProtocol,
  config: AppConfig,
  force: boolean,
  logger: Logger,
): Promise<Plan | undefined> {
  const manifests = manifestsOf(config);
  let phase: string | undefined;
  const loaded = await protocol.loadCodePackages(systemCaller(), {
    manifests,
    withSampleData: config.withSampleData,
    force,
    onProgress(progress: ChangeProgress) {
      if (phase !== progress.phase) logger.info({}, `${PHASE_LABELS[(phase = progress.phase)]}.`);
    },
  });
  const plan = loaded instanceof DryRun ? undefined : loaded.plan;
  for (const { message, ...place } of plan?.warnings ?? []) logger.warn({ issue: place }, message);
  for (const { manifest, source } of protocol.listPackages().packages) {
    if (source !== 'code' || manifests.some((each) => headerOf(each).id === manifest.id)) continue;
    logger.warn(
      { packageId: manifest.id },
      `"${manifest.id}" has left the config. It is kept until it is uninstalled.`,
    );
  }
  return plan;
}
