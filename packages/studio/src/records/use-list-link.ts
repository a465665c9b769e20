import { addressOf } from '../addresses.js';
import type { Model } from '../fields/model.js';
import { useWorkspace } from '../session/workspace.js';
import { leavesOf, menusOf } from '../shell/menus.js';

const keyOf = (object: string): string => `list ${object}`;

/** Keeps a list's view, search, filters and page, for the way back from its records. */
export function rememberList(object: string, search: string): void {
  sessionStorage.setItem(keyOf(object), search);
}

/** The list of an object's records as the user left it, under the name that the side bar gives it. */
export function useListLink({ name, pluralLabel }: Model): { label: string; to: string } {
  const leaf = menusOf(useWorkspace())
    .flatMap(leavesOf)
    .find(({ object }) => object === name);
  const search = sessionStorage.getItem(keyOf(name)) ?? '';
  return { label: leaf?.label ?? pluralLabel, to: addressOf.records(name) + search };
}
