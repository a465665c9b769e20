import { onFirstUse, remember } from '@objectsmith/core';
import type { Body } from '@objectsmith/spec';
import type * as Acorn from 'acorn';

/** The words of a body's source that may name something. Comments and the names of methods are left out. */
export interface BodyWords {
  /** What follows a dot, or is a key between braces. */
  keys: Set<string>;
  /** Whole quoted texts. */
  texts: Set<string>;
  /** What follows `ctx.`, as a dotted path, up to the first call. */
  paths: Set<string>;
  /** The texts in `.object("…")`. */
  objects: Set<string>;
  /** Numbers as they are written, other than BigInts. */
  numbers: Set<string>;
}

interface Word {
  kind: string;
  value: string;
}

const acorn = onFirstUse('acorn', import.meta.url) as () => typeof Acorn;
const known = new WeakMap<Body, BodyWords>();

/** Reads a body without running it. */
export function wordsOfBody(body: Body): BodyWords {
  return remember(known, body, () => {
    const words: BodyWords = {
      keys: new Set(),
      texts: new Set(),
      paths: new Set(),
      objects: new Set(),
      numbers: new Set(),
    };
    const { keys, texts, paths, objects, numbers } = words;
    const tokens = tokensOf(body.source);
    const brackets: string[] = [];
    let path: string[] | undefined;
    for (const [at, { kind, value }] of tokens.entries()) {
      const [before = '', after = ''] = [tokens[at - 1]?.kind, tokens[at + 1]?.kind];
      if (['{', '${', '(', '['].includes(kind)) brackets.push(kind);
      if (['}', ')', ']'].includes(kind)) brackets.pop();
      if (kind === 'num' && !value.endsWith('n')) numbers.add(value);
      if (kind === 'text') {
        texts.add(value);
        if (before === '(' && after === ')' && tokens[at - 2]?.value === 'object') {
          objects.add(value);
        }
      }
      if (kind === 'name' && before === '.') {
        path?.push(value);
        if (path) paths.add(path.join('.') + (after === '(' ? '()' : ''));
        if (after !== '(' && path?.length !== 1) keys.add(value);
      } else if (kind !== '.') {
        path = kind === 'name' && value === 'ctx' ? [] : undefined;
        const isKey = brackets.at(-1) === '{' && /^[{,]$/.test(before) && /^[:,}=]$/.test(after);
        if (kind === 'name' && isKey) keys.add(value);
      }
    }
    return words;
  });
}

function tokensOf(source: string): Word[] {
  const { parse } = acorn();
  const tokens: (Acorn.Token & { value?: unknown })[] = [];
  const code = `async (ctx) => {\n${source}\n}`;
  try {
    parse(code, { ecmaVersion: 'latest', onToken: tokens });
  } catch {
    // Another check refuses a body that does not parse.
    return [];
  }
  return tokens
    .filter(({ type }) => type.label !== '`')
    .map(({ type: { label, keyword }, value, start, end }) => ({
      kind: keyword ? 'name' : label.replace(/^(string|template)$/, 'text').replace('?.', '.'),
      value: typeof value === 'string' ? value : code.slice(start, end),
    }));
}
