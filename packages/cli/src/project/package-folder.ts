import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  headerOf,
  isJsonObject,
  readManifest,
  TypeTable,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { CliError } from '../cli-error.js';
import type { LongLiteral } from './long-literal.js';
import { DOCUMENT, readDocument } from './read-document.js';

// A package as files: objectsmith.json, and beside it a folder for each list, with a file for each item.

export const HEADER_FILES = ['objectsmith.json', 'objectsmith.yaml', 'objectsmith.yml'];

const TABLE = new TypeTable();
const TYPES = TABLE.all;

function itemFiles(folder: string, list: string): string[] {
  const path = join(folder, list);
  return existsSync(path)
    ? readdirSync(path, { recursive: true, encoding: 'utf8' })
        .filter((name) => DOCUMENT.test(name))
        .sort()
        .map((name) => join(path, name))
    : [];
}

/** A manifest with the items from the folders beside it. `files` gets the file of each, by `type/name`, and `literals` their long numbers. */
export function withItemFiles(
  headerPath: string,
  header: JsonObject,
  files: Map<string, string>,
  literals: LongLiteral[],
): JsonObject {
  const manifest = { ...header };
  const unreadable: string[] = [];
  for (const { type, manifestKey } of TYPES) {
    const items = itemFiles(dirname(headerPath), manifestKey).flatMap((file) => {
      const item = readItem(file, type, literals);
      if (item instanceof CliError) {
        unreadable.push(item.message);
        return [];
      }
      for (const { name } of readManifest(
        { id: headerOf(header).id ?? null, [manifestKey]: [item] },
        TABLE,
      ).items) {
        if (!files.has(`${type}/${name}`)) files.set(`${type}/${name}`, file);
      }
      return item;
    });
    if (items.length > 0) manifest[manifestKey] = [header[manifestKey] ?? [], items].flat();
  }
  if (unreadable.length > 0) throw new CliError(unreadable.join('\n'));
  return manifest;
}

function readItem(file: string, type: string, literals: LongLiteral[]): JsonObject | CliError {
  try {
    const item = readDocument(file, literals);
    return isJsonObject(item) ? item : new CliError(`${file}:1:1: A file here holds one ${type}.`);
  } catch (error) {
    if (error instanceof CliError) return error;
    throw error;
  }
}

/** Makes a folder hold a flat manifest, and gives the files. Those of items that are gone are removed. */
export function writePackageFolder(folder: string, manifest: JsonObject): string[] {
  const headerPath = join(folder, 'objectsmith.json');
  const stale = TYPES.flatMap(({ manifestKey }) => itemFiles(folder, manifestKey));
  const [existing] = HEADER_FILES.map((name) => join(folder, name))
    .filter(existsSync)
    .map((path) => readDocument(path));
  if (isJsonObject(existing) ? headerOf(existing).id !== manifest.id : stale.length > 0) {
    throw new CliError(
      `${folder} holds something else than this package. Choose another folder with --out.`,
    );
  }

  const lists = new Set(TYPES.map(({ manifestKey }) => manifestKey));
  const files = new Map<string, Json>([
    [headerPath, Object.fromEntries(Object.entries(manifest).filter(([key]) => !lists.has(key)))],
  ]);
  for (const list of lists) {
    for (const item of [manifest[list] ?? []].flat().filter(isJsonObject)) {
      // The server's word on a name is not enough to write outside the folder.
      if (typeof item.name !== 'string' || !/^\w[\w.]*$/.test(item.name)) {
        throw new CliError(`An item in "${list}" has no usable name.`);
      }
      files.set(join(folder, list, `${item.name}.json`), item);
    }
  }
  for (const file of stale) if (!files.has(file)) rmSync(file);
  for (const [file, value] of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${JSON.stringify(value, undefined, 2)}\n`);
  }
  return [...files.keys()];
}
