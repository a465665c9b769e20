import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RuntimeOptions } from '@objectsmith/runtime';
import {
  headerOf,
  isJsonObject,
  toJson,
  type AppConfig,
  type ItemKey,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { CliError } from '../cli-error.js';
import { findLongLiterals, type ConfigCode } from './find-long-literals.js';
import type { LongLiteral } from './long-literal.js';
import { HEADER_FILES, withItemFiles } from './package-folder.js';
import { DOCUMENT, readDocument } from './read-document.js';
import { settleLongNumbers, storedIn, type Written } from './settle-long-numbers.js';

const ENTRY_FILES = [
  ...['ts', 'mts', 'js', 'mjs'].map((ending) => `objectsmith.config.${ending}`),
  ...HEADER_FILES,
];

/** An app as it is on disk. */
export interface Project {
  config: AppConfig;
  manifests: JsonObject[];
  /** The file that holds an item, as near as is known. */
  fileOf: (item: ItemKey) => string;
}

/** The files that a path stands for: itself, a folder's config or manifest, or else those of its `packages/*`. */
export function findEntries(given = '.'): string[] {
  if (!existsSync(given)) throw new CliError(`There is no file or folder ${given}.`);
  if (!statSync(given).isDirectory()) return [given];
  const firstIn = (folder: string, names: string[]): string[] =>
    names
      .map((name) => join(folder, name))
      .filter(existsSync)
      .slice(0, 1);
  const own = firstIn(given, ENTRY_FILES);
  const packages = join(given, 'packages');
  if (own.length > 0 || !existsSync(packages)) return own;
  return readdirSync(packages)
    .sort()
    .flatMap((name) => firstIn(join(packages, name), HEADER_FILES));
}

/** Reads the app at a path. There must be one. `storedOf` gives the packages with some ids, as they are where it is going. */
export async function loadProject(
  given?: string,
  storedOf?: (ids: unknown[]) => Promise<Json[]>,
): Promise<Project> {
  const { config, written, fileOf } = await readProject(given);
  const ids = written.manifests.map((manifest) => headerOf(manifest).id);
  const stored = storedOf && written.literals.length > 0 ? await storedOf(ids) : [];
  const manifests = settleLongNumbers(written, stored);
  return { config: { ...config, packages: manifests }, manifests, fileOf };
}

/** The same for a server, which settles the long numbers once its database is open. */
export async function readProject(
  given: string | undefined,
): Promise<Omit<Project, 'manifests'> & { written: Written }> {
  const entries = findEntries(given);
  const [first] = entries;
  if (first === undefined) {
    throw new CliError(
      `There is no objectsmith.config.ts or objectsmith.json in ${resolve(given ?? '.')}. "objectsmith init" makes one.`,
    );
  }

  const files = new Map<string, string>();
  const values: JsonObject[] = [];
  const literals: LongLiteral[] = [];
  let code: ConfigCode | undefined;
  for (const path of entries) {
    let value: unknown;
    if (DOCUMENT.test(path)) value = readDocument(path, literals);
    else [value, code] = await importModule(path);
    if (!isJsonObject(value)) {
      throw new CliError(`${path} must hold, or export as its default, a config or a manifest.`);
    }
    values.push(
      HEADER_FILES.includes(basename(path)) ? withItemFiles(path, value, files, literals) : value,
    );
    files.set(`package/${JSON.stringify(headerOf(value).id ?? '').slice(1, -1)}`, path);
  }
  const [only] = values;
  const isConfig =
    only &&
    values.length === 1 &&
    !('id' in only || 'manifest' in only) &&
    ('packages' in only || !DOCUMENT.test(first));
  const config: AppConfig = isConfig ? only : { packages: values };
  const { packages = [] } = config;
  if (!Array.isArray(packages) || !packages.every(isJsonObject)) {
    throw new CliError(`${first}: "packages" is a list of manifests.`);
  }
  const manifests = packages.map(toJson);
  return {
    config,
    written: { manifests, literals: code ? findLongLiterals(code, manifests) : literals },
    fileOf: ({ type, name }) => files.get(`${type}/${name}`) ?? first,
  };
}

/** How a runtime starts on the app at a path; in a current folder without one, on an empty app. */
export async function loadConfig(
  given: string | undefined,
): Promise<Pick<RuntimeOptions, 'config' | 'settlePackages'>> {
  if (given === undefined && findEntries().length === 0) return {};
  const { config, written } = await readProject(given);
  return {
    config,
    settlePackages: (environment) => settleLongNumbers(written, storedIn(environment)),
  };
}

async function importModule(path: string): Promise<[value: unknown, code: ConfigCode]> {
  if (!/\.[cm]?[jt]s$/.test(path)) {
    throw new CliError(
      `${path} is not a config or a manifest: its name must end in .ts, .js, .json or .yaml.`,
    );
  }
  const { createJiti } = await import('jiti');
  // A new app runs before its `npm install`, with the helpers that came with this command.
  const alias = { '@objectsmith/spec': fileURLToPath(import.meta.resolve('@objectsmith/spec')) };
  const jiti = createJiti(import.meta.url, { alias });
  const earlier = new Set(Object.keys(jiti.cache));
  try {
    const value = await jiti.import(resolve(path), { default: true });
    const loaded = Object.keys(jiti.cache).filter((file) => !earlier.has(file));
    return [value, { jiti, entry: realpathSync(path), loaded }];
  } catch (error) {
    throw new CliError(`Cannot load ${path}: ${(error as Error).message.trim()}`, { cause: error });
  }
}
