import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isLongNumber, parseJson } from '@objectsmith/core';
import type { Json } from '@objectsmith/spec';
import { applyEdits, parse, printParseErrorCode, visit, type Edit } from 'jsonc-parser';
import type * as Yaml from 'yaml';
import { CliError } from '../cli-error.js';
import { inert } from '../output/terminal.js';
import { locator } from './locator.js';
import type { LongLiteral } from './long-literal.js';

/** The endings of files that hold data and not code. */
export const DOCUMENT = /\.(jsonc?|ya?ml)$/i;

type Refuse = (offset: number, reason: string) => never;

/** Gives the text that stands for a long number. */
type Quote = (offset: number, written: string) => string;

/**
 * Reads a JSON or YAML file as editors save it. A syntax error names the file, line and column. A long number
 * becomes text: its digits or, if they are gathered in `literals`, its place.
 */
export function readDocument(path: string, literals?: LongLiteral[]): Json {
  const text = decode(readFileSync(path)).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new CliError(`${path}:1:1: The file is empty.`);
  const refuse: Refuse = (offset, reason) => {
    throw new CliError(`${locator(path, text)(offset)}: ${reason}`);
  };
  const placeOf = locator(path, text);
  const quote: Quote = (offset, written) => {
    const place = placeOf(offset);
    literals?.push({ written, place, origin: 'document' });
    return literals ? place : written;
  };
  const value = (/\.jsonc?$/i.test(path) ? fromJson : fromYaml)(text, refuse, quote);
  // What a server would refuse in a body is refused here, with the file's name.
  return parseJson(JSON.stringify(value), path, 'INVALID_REQUEST', 'text');
}

/** UTF-8, with or without a mark; UTF-16; and failing those, what Windows writes in western Europe. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Without `stream`, some versions of Node read this encoding as Latin-1, and lose "€" and the curly quotes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Comments and trailing commas are let through. A key that stands twice is not: one of the two would be lost. */
function fromJson(text: string, refuse: Refuse, quote: Quote): unknown {
  const keys: Set<string>[] = [];
  const longNumbers: Edit[] = [];
  const options = { allowTrailingComma: true };
  visit(
    text,
    {
      onObjectBegin: () => void keys.push(new Set()),
      onObjectEnd: () => void keys.pop(),
      onObjectProperty(key, offset) {
        if (key === '__proto__') refuse(offset, 'The key "__proto__" is not allowed.');
        if (keys.at(-1)?.has(key)) refuse(offset, `The key "${key}" stands twice.`);
        keys.at(-1)?.add(key);
      },
      onLiteralValue(_value, offset, length) {
        const source = text.slice(offset, offset + length);
        if (!isLongNumber(source)) return;
        longNumbers.push({ offset, length, content: JSON.stringify(quote(offset, source)) });
      },
      onError(code, offset, length) {
        const reason = printParseErrorCode(code).replace(
          /(?<=.)[A-Z]/g,
          (letter) => ` ${letter.toLowerCase()}`,
        );
        const found = inert(text.slice(offset, offset + Math.min(length, 40)));
        refuse(offset, `${reason}, at ${found || 'the end of the file'}`);
      },
    },
    options,
  );
  return parse(applyEdits(text, longNumbers), [], options);
}

function fromYaml(text: string, refuse: Refuse, quote: Quote): unknown {
  // It is slow to load, and most apps have no YAML.
  const yaml = createRequire(import.meta.url)('yaml') as typeof Yaml;
  const document = yaml.parseDocument(text, {
    intAsBigInt: true,
    merge: true,
    prettyErrors: false,
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    refuse(
      fault.pos[0],
      fault.code === 'MULTIPLE_DOCS' ? 'A file holds one document.' : `${fault.message}.`,
    );
  }
  yaml.visit(document, {
    Scalar(role, node) {
      if (typeof node.value !== 'bigint' && typeof node.value !== 'number') return;
      const { value, source = '', range } = node;
      if (!isLongNumber(typeof value === 'bigint' ? String(value) : source)) {
        node.value = Number(value);
      } else node.value = role === 'key' ? source : quote(range?.[0] ?? 0, source);
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    return refuse(0, `${(error as Error).message}.`);
  }
}
