import { existsSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { digitsOf, literalFault, longNumberPlaces, remember } from '@objectsmith/core';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import type { Jiti } from 'jiti';
import { locator } from './locator.js';
import { countSizes, sizeOf, type LongLiteral } from './long-literal.js';

/** It captures no name for an import of types, which loads nothing. */
const IMPORT =
  /\bimport type \{[^{}]*\} from|\b(?:from|import|require)[\s(]*["'`](\.\.?\/[^"'`\n]*|[#@~/\w][^"'`\s]*)["'`]/g;

const SCANNED = /\.(?:[cm]?[jt]sx?|json)$/;

/** What looks like a number, also in a text or a comment. Only a file with a long one is worth parsing. */
const NUMBER =
  /(?<![\w$."'#])(?:0x[\da-f][\da-f_]*|0o[0-7][0-7_]*|0b[01][01_]*|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[+-]?\d[\d_]*)?)(?![\w$])/gi;

type Place = [from: number, to: number];

/** The part of Babel's API that is used here. */
interface Program {
  traverse(visitor: {
    TSLiteralType(path: { skip(): void }): void;
    NumericLiteral(path: { node: { start: number; end: number } }): void;
  }): void;
}

/** A config that has run. */
export interface ConfigCode {
  jiti: Jiti;
  entry: string;
  /** The files that jiti saw it load. Those that it leaves to Node, which are ES modules, are not among them. */
  loaded: string[];
}

/**
 * The long numbers in a config and in what it imports. Node 20 tells which ES modules it loads only through a thread
 * or the debugger, and either slows a start by tens of milliseconds. So this also follows the imports, as jiti resolves them.
 */
export function findLongLiterals(
  { jiti, entry, loaded }: ConfigCode,
  manifests: JsonObject[],
): LongLiteral[] {
  const root = dirname(entry) + sep;
  const isOwn = (file: string): boolean =>
    !file.replace(root, '').split(sep).includes('node_modules');
  // Libraries are large, so they are read only for the packages' numbers that look rounded.
  const suspects = new Set([...countSizes(manifests).keys()].filter(looksRounded));
  const files = new Set([
    entry,
    ...loaded.filter((file) => SCANNED.test(file) && isOwn(file) && existsSync(file)),
  ]);
  const paths = new Map<string, string>();
  const found: LongLiteral[] = [];
  for (const file of files) {
    const origin = isOwn(file) ? 'code' : 'library';
    const matters = (written: string): boolean =>
      (origin === 'code' || suspects.has(sizeOf(written))) && literalFault(written) !== undefined;
    const source = readFileSync(file, 'utf8');
    const placeOf = locator(relative('.', file), source);
    const places = source.match(NUMBER)?.some(matters) ? numbersIn(source, file, jiti) : [];
    for (const [from, to] of places) {
      const written = source.slice(from, to);
      if (matters(written)) found.push({ written, place: placeOf(from), origin });
    }
    for (const [, name] of source.matchAll(IMPORT)) {
      if (name === undefined || isBuiltin(name) || name.startsWith('@objectsmith/')) continue;
      if (origin === 'library' && !name.startsWith('.')) continue;
      const path = remember(paths, `${dirname(file)} ${name}`, () => pathOf(name, file, jiti));
      if (SCANNED.test(path) && (isOwn(path) || suspects.size > 0)) files.add(path);
    }
  }
  return found;
}

function looksRounded(size: number): boolean {
  return size > Number.MAX_SAFE_INTEGER || digitsOf(String(size)).length >= LIMITS.numberDigits;
}

/** The file that an import names, or ''. jiti takes milliseconds to find the `.ts` behind a `.js`. */
function pathOf(name: string, parent: string, jiti: Jiti): string {
  const path = resolve(dirname(parent), name);
  const spelled =
    name.startsWith('.') && SCANNED.test(path) ? [path, path.replace(/js$/, 'ts')] : [];
  const plain = spelled.find((each) => existsSync(each) && statSync(each).isFile());
  if (plain) return plain;
  const url = jiti.esmResolve(name, { parentURL: pathToFileURL(parent), try: true });
  return url && existsSync(new URL(url)) ? fileURLToPath(url) : '';
}

function numbersIn(source: string, file: string, jiti: Jiti): Place[] {
  if (file.endsWith('.json')) return longNumberPlaces(source);
  const places: Place[] = [];
  const visitor = {
    Program: (program: Program) =>
      program.traverse({
        TSLiteralType: (type) => type.skip(),
        NumericLiteral: ({ node }) => void places.push([node.start, node.end]),
      }),
  };
  // Without a file's name, jiti keeps away from its cache.
  jiti.transform({
    source,
    ts: /tsx?$/.test(file),
    async: true,
    babel: { plugins: [{ visitor }] },
  });
  return places;
}
