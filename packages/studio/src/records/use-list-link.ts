import { addressOf } from '../addresses.js';
import type { Model } from '../fields/model.js';
import { useWorkspace } from '../session/workspace.js';
import { leavesOf, menusOf } from '../shell/menus.js';

/** The list of an object's records, under the name that the side bar gives it. */
export function useListLink({ name, pluralLabel }: Model): { label: string; to: string } {
  const leaf = menusOf(useWorkspace())
    .flatMap(leavesOf)
    .find(({ object }) => object === name);
  return { label: leaf?.label ?? pluralLabel, to: addressOf.records(name) };
}
