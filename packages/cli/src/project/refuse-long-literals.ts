import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { literalFault, longNumberPlaces } from '@objectsmith/core';
import type { Jiti } from 'jiti';
import { CliError } from '../cli-error.js';

const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]*["'](\.\.?\/[^"'\n]*)["']/g;

/** What looks like a number, also in a text or a comment. Only a file with a long one is worth parsing. */
const NUMBER =
  /(?<![\w$."'])(?:0x[\da-f][\da-f_]*|0o[0-7][0-7_]*|0b[01][01_]*|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[+-]?\d[\d_]*)?)/gi;

type Place = [from: number, to: number];

/** The part of Babel's API that is used here. */
interface Program {
  traverse(visitor: { NumericLiteral(path: { node: { start: number; end: number } }): void }): void;
}

/**
 * Refuses the numbers that JavaScript rounds as it reads a config, and the files that it imports by a relative
 * path. This reads them itself, since jiti leaves some to Node and takes others from its cache.
 */
export function refuseLongLiterals(entry: string, jiti: Jiti): void {
  const files = new Set([entry]);
  const faults: string[] = [];
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    const places = file.endsWith('.json')
      ? longNumberPlaces(source)
      : numbersIn(source, file, jiti);
    for (const [from, to] of places) {
      const fault = literalFault(source.slice(from, to));
      if (!fault) continue;
      const lines = source.slice(0, from).split('\n');
      faults.push(
        `${relative('.', file)}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${fault}`,
      );
    }
    for (const [, name = ''] of source.matchAll(RELATIVE_IMPORT)) {
      const url = jiti.esmResolve(name, { parentURL: pathToFileURL(file), try: true }) ?? '';
      const isOwn = /\.(?:[cm]?[jt]s|json)$/.test(url) && !name.includes('node_modules/');
      if (isOwn) files.add(fileURLToPath(url));
    }
  }
  if (faults.length > 0) throw new CliError(faults.slice(0, 20).join('\n'));
}

function numbersIn(source: string, file: string, jiti: Jiti): Place[] {
  const places: Place[] = [];
  if (!source.match(NUMBER)?.some(literalFault)) return places;
  const visitor = {
    Program: (program: Program) =>
      program.traverse({ NumericLiteral: ({ node }) => void places.push([node.start, node.end]) }),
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
