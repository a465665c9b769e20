import type { NavigationEntry } from '@objectsmith/spec';
import type { Workspace } from '../session/workspace.js';
import { labelOf } from '../text/words.js';

/** An object to open, or a group of them. */
export interface MenuNode {
  label: string;
  object?: string;
  children: MenuNode[];
}

/** One menu an app, with what the user may read, and one more for the objects that no app lists. */
export function menusOf(workspace: Workspace): MenuNode[] {
  function nodesOf(entries: readonly NavigationEntry[] = []): MenuNode[] {
    return entries.flatMap(({ type, label, objectName, requiresObject, children }) => {
      if (requiresObject !== undefined && !workspace.model(requiresObject)) return [];
      if (type === 'group') return group(label ?? '', nodesOf(children));
      const model = type === 'object' ? workspace.model(objectName) : undefined;
      return model && workspace.may('allowRead', model.name)
        ? [{ label: label ?? model.pluralLabel, object: model.name, children: [] }]
        : [];
    });
  }
  const apps = workspace.apps.flatMap((app) => group(labelOf(app), nodesOf(app.navigation)));
  const listed = new Set(apps.flatMap(leavesOf).map(({ object }) => object));
  const others = workspace.models
    .filter(({ name }) => !listed.has(name))
    .map(({ name }) => ({ type: 'object', objectName: name }));
  return [...apps, ...group(apps.length > 0 ? 'Other objects' : 'Objects', nodesOf(others))];
}

/** The objects under a node, however deep. */
export function leavesOf({
  label,
  object,
  children,
}: MenuNode): { label: string; object: string }[] {
  return object === undefined ? children.flatMap(leavesOf) : [{ label, object }];
}

function group(label: string, children: MenuNode[]): MenuNode[] {
  return children.length > 0 ? [{ label, children }] : [];
}
