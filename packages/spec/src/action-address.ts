// Studio's bundle holds this file, so it imports nothing.

/** A place in an action's address that takes a value: `${record.<field>}`, `${param.<name>}` or `${recordId}`. */
export interface Placeholder {
  of: 'record' | 'param' | 'recordId';
  name: string;
  /** Where its name starts. */
  at: number;
}

const PLACEHOLDER = /\$?\{(?:(record|param)\.(\w+)|(?:ctx\.)?recordId)\}/g;

/** No other kind of link is opened: a `javascript:` one would run as its reader. */
const LINK_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];

/**
 * An `api` action is sent with all the powers of whoever presses it, and no plan says what it does. So it keeps away from what a
 * package's code cannot reach either: accounts, access, metadata, and the routes that can write those.
 */
const RESERVED =
  /^\/api\/v1\/(?:data\/sys_|(?:auth|batch|changes|jobs|keys|marketplace|mcp|meta|packages|security|sharing|trash|webhooks)(?:\/|$))/i;

function isReserved({ pathname }: URL): boolean {
  const plain = pathname.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  return RESERVED.test(plain.replace(/\/+/g, '/'));
}

function placeholderOf([text, of, name = '']: string[], start: number): Placeholder {
  const at = start + (text?.length ?? 0) - name.length - 1;
  return { of: of === 'record' || of === 'param' ? of : 'recordId', name, at };
}

/** Whether the `target` of a type of action is an address. */
export function hasAddress(type: string | undefined): type is 'url' | 'api' {
  return type === 'url' || type === 'api';
}

export function placeholdersIn(target: string): Placeholder[] {
  return [...target.matchAll(PLACEHOLDER)].map((match) => placeholderOf(match, match.index));
}

/**
 * Where a `url` or an `api` action leads, unless that is not allowed. Values are escaped, except where a link is nothing but
 * one value. An `api` action is sent with its user's session, so it stays at `origin`.
 */
export function actionAddress(
  { type, target = '' }: { type?: string | undefined; target?: string | undefined },
  origin: string,
  valueOf: (placeholder: Placeholder) => string,
): URL | undefined {
  const values: string[] = [];
  const filled = target.replace(PLACEHOLDER, (text, of: string, name: string, start: number) => {
    const value = valueOf(placeholderOf([text, of, name], start));
    values.push(value);
    return type === 'url' && text === target ? value : encodeURIComponent(value);
  });
  // Escaping leaves dots as they are, and in a path they lead elsewhere.
  const climbs = values.some((value) => /^\.\.?$/.test(value));
  if (climbs || filled.trim() === '' || !URL.canParse(filled, origin)) return undefined;
  const url = new URL(filled, origin);
  const isAllowed = type !== 'api' || (url.origin === origin && !isReserved(url));
  return isAllowed && LINK_PROTOCOLS.includes(url.protocol) ? url : undefined;
}
