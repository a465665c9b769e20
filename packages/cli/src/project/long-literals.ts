import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { literalFault, longNumberPlaces, scriptLiteralFault } from '@objectsmith/core';
import type { Json, JsonObject } from '@objectsmith/spec';
import type { Jiti } from 'jiti';
import { CliError } from '../cli-error.js';

const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]*["'](\.\.?\/[^"'\n]*)["']/g;

const SCANNED = /\.(?:[cm]?[jt]s|json)$/;

/** What looks like a number, also in a text or a comment. Only a file with a long one is worth parsing. */
const NUMBER =
  /(?<![\w$."'#])(?:0x[\da-f][\da-f_]*|0o[0-7][0-7_]*|0b[01][01_]*|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[+-]?\d[\d_]*)?)(?![\w$])/gi;

/** Other tools write "no bound" as 9223372036854775807. In a JSON manifest, too, the nearest number counts there. */
const BOUNDS = ['min', 'max', 'priority'];

const MOST_LINES = 20;

type Place = [from: number, to: number];

/** The part of Babel's API that is used here. */
interface Program {
  traverse(visitor: {
    TSLiteralType(path: { skip(): void }): void;
    NumericLiteral(path: { node: { start: number; end: number } }): void;
  }): void;
}

/** A number in a config's code that is not kept as it is written. */
export interface LongLiteral {
  written: string;
  /** Its file, line and column. */
  place: string;
}

/**
 * Refuses the numbers that would be stored without their digits. The others are constants of the app's own code,
 * which has floating point anyway, so they get a warning and the app starts.
 */
export function judgeLongLiterals(literals: LongLiteral[], manifests: JsonObject[]): void {
  if (literals.length === 0) return;
  const stored = new Set(manifests.flatMap(sizesIn));
  const isStored = ({ written }: LongLiteral): boolean =>
    stored.has(Math.abs(Number(written.replaceAll('_', ''))));
  const lines = (some: LongLiteral[], faultOf: typeof literalFault): string[] =>
    some
      .flatMap(({ written, place }) => {
        const fault = faultOf(written);
        return fault ? `${place}: ${fault}` : [];
      })
      .slice(0, MOST_LINES);
  const refused = lines(literals.filter(isStored), literalFault);
  if (refused.length > 0) throw new CliError(refused.join('\n'));
  for (const line of lines(literals, scriptLiteralFault)) console.error(`Warning: ${line}`);
}

/** The numbers in a value, without their signs. */
function sizesIn(value: Json): number[] {
  if (typeof value === 'number') return [Math.abs(value)];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) =>
    typeof member === 'number' && BOUNDS.includes(key) ? [] : sizesIn(member),
  );
}

/**
 * The long numbers in a config, and in the files that it imports by a relative path. This reads them itself,
 * since jiti leaves some to Node and takes others from its cache.
 */
export function findLongLiterals(entry: string, jiti: Jiti): LongLiteral[] {
  const files = new Set([entry]);
  const found: LongLiteral[] = [];
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    const places = file.endsWith('.json')
      ? longNumberPlaces(source)
      : numbersIn(source, file, jiti);
    let [line, lineStart, seen] = [1, 0, 0];
    for (const [from, to] of places) {
      const written = source.slice(from, to);
      if (!literalFault(written)) continue;
      for (; seen < from; seen++) {
        if (source[seen] === '\n') [line, lineStart] = [line + 1, seen + 1];
      }
      found.push({ written, place: `${relative('.', file)}:${line}:${from - lineStart + 1}` });
    }
    for (const [, name = ''] of source.matchAll(RELATIVE_IMPORT)) {
      const path = name.includes('node_modules/') ? '' : pathOf(name, file, jiti);
      if (SCANNED.test(path)) files.add(path);
    }
  }
  return found;
}

/** The file that an import names, or ''. jiti takes milliseconds to find the `.ts` behind a `.js`. */
function pathOf(name: string, parent: string, jiti: Jiti): string {
  const path = resolve(dirname(parent), name);
  const spelled = SCANNED.test(path) ? [path, path.replace(/js$/, 'ts')] : [];
  const plain = spelled.find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
  if (plain) return plain;
  const url = jiti.esmResolve(name, { parentURL: pathToFileURL(parent), try: true });
  return url ? fileURLToPath(url) : '';
}

function numbersIn(source: string, file: string, jiti: Jiti): Place[] {
  const places: Place[] = [];
  if (!source.match(NUMBER)?.some(literalFault)) return places;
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
    ts: file.endsWith('ts'),
    async: true,
    babel: { plugins: [{ visitor }] },
  });
  return places;
}
