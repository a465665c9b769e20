import { addressOf } from '../addresses.js';

/** Where a link in a doc leads within Studio: to a heading, to a doc as in `./setup.md#keys`, or to a screen. Absent for another site. */
export function docAddress(href: string): string | undefined {
  if (/^(?:#|\/(?![/\\]))/.test(href)) return href;
  const [, name, fragment = ''] = /^(?:\.\/)?([a-z][a-z0-9_.]*?)(?:\.md)?(#.*)?$/.exec(href) ?? [];
  return name === undefined ? undefined : addressOf.doc(name) + fragment;
}

/** What a link calls a heading by, as on GitHub. */
export function slugOf(heading: string): string {
  return heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s_-]/gu, '')
    .replace(/\s/g, '-');
}
