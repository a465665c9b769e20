import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  headerOf,
  isJsonObject,
  toJson,
  type AppConfig,
  type ItemKey,
  type JsonObject,
} from '@objectsmith/spec';
import { CliError } from '../cli-error.js';
import { findLongLiterals, judgeLongLiterals, type LongLiteral } from './long-literals.js';
import { HEADER_FILES, withItemFiles } from './package-folder.js';
import { DOCUMENT, readDocument } from './read-document.js';

const ENTRY_FILES = [
  ...['ts', 'mts', 'js', 'mjs'].map((ending) => `objectsmith.config.${ending}`),
  ...HEADER_FILES,
];

/** An app as it is on disk. */
export interface Project {
  config: AppConfig;
  manifests: JsonObject[];
  /** The file that holds an item, as near as is known. */
  fileOf(item: ItemKey): string;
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

/** Reads the app at a path. There must be one. */
export async function loadProject(given?: string): Promise<Project> {
  const entries = findEntries(given);
  const [first] = entries;
  if (first === undefined) {
    throw new CliError(
      `There is no objectsmith.config.ts or objectsmith.json in ${resolve(given ?? '.')}. "objectsmith init" makes one.`,
    );
  }

  const files = new Map<string, string>();
  const values: JsonObject[] = [];
  const literals: LongLiteral[][] = [];
  for (const path of entries) {
    const { value, long } = DOCUMENT.test(path)
      ? { value: readDocument(path), long: [] }
      : await importModule(path);
    literals.push(long);
    if (!isJsonObject(value)) {
      throw new CliError(`${path} must hold, or export as its default, a config or a manifest.`);
    }
    values.push(HEADER_FILES.includes(basename(path)) ? withItemFiles(path, value, files) : value);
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
  judgeLongLiterals(literals.flat(), manifests);
  return {
    config,
    manifests,
    fileOf: ({ type, name }) => files.get(`${type}/${name}`) ?? first,
  };
}

/** The app at a path; in a current folder without one, an empty app. */
export async function loadConfig(given: string | undefined): Promise<AppConfig> {
  return given === undefined && findEntries().length === 0 ? {} : (await loadProject(given)).config;
}

async function importModule(path: string): Promise<{ value: unknown; long: LongLiteral[] }> {
  if (!/\.[cm]?[jt]s$/.test(path)) {
    throw new CliError(
      `${path} is not a config or a manifest: its name must end in .ts, .js, .json or .yaml.`,
    );
  }
  const { createJiti } = await import('jiti');
  // A new app runs before its `npm install`, with the helpers that came with this command.
  const alias = { '@objectsmith/spec': fileURLToPath(import.meta.resolve('@objectsmith/spec')) };
  const jiti = createJiti(import.meta.url, { alias });
  try {
    const value = await jiti.import(resolve(path), { default: true });
    return { value, long: findLongLiterals(resolve(path), jiti) };
  } catch (error) {
    throw new CliError(`Cannot load ${path}: ${(error as Error).message.trim()}`, { cause: error });
  }
}
