import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseJson } from '@objectsmith/core';
import { isJsonObject, type AppConfig } from '@objectsmith/spec';
import { CliError } from '../cli-error.js';

const DEFAULT_CONFIG = 'objectsmith.config.ts';

/** The config that the user named, or the one in the current folder. */
export function findProject(given: string | undefined): string | undefined {
  if (given !== undefined && !existsSync(given)) throw new CliError(`There is no file ${given}.`);
  return given ?? (existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined);
}

/** Reads a config, or a manifest as the config of that one package. */
export async function loadProject(path: string): Promise<{ config: AppConfig }> {
  const value = path.endsWith('.json')
    ? parseJson(readFileSync(path, 'utf8'), path, 'INVALID_REQUEST')
    : await importModule(path);
  if (!isJsonObject(value))
    throw new CliError(`${path} must hold, or export as its default, a config or a manifest.`);
  return { config: 'id' in value || 'manifest' in value ? { packages: [value] } : value };
}

async function importModule(path: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  try {
    return await createJiti(import.meta.url).import(resolve(path), { default: true });
  } catch (error) {
    throw new CliError(`Cannot load ${path}: ${(error as Error).message}`, { cause: error });
  }
}
