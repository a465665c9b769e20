import type { NavigationEntry } from '@objectsmith/spec';
import { figurePagesOf, pageAt, type FigurePage } from '../reports/figure-pages.js';
import type { Workspace } from '../session/workspace.js';
import { packageOf } from '../text/json.js';
import { humanize, labelOf } from '../text/words.js';
import { t } from '../words/t.js';

/** An object, a dashboard or a report to open, or a group of them. */
export interface MenuNode {
  label: string;
  object?: string;
  page?: FigurePage;
  children: MenuNode[];
}

/** One menu an app, with what the user may read. An object that no app lists joins its package's app, or gets a menu for its package. */
export function menusOf(workspace: Workspace): MenuNode[] {
  const pages = figurePagesOf(workspace);
  function nodesOf(entries: readonly NavigationEntry[] = []): MenuNode[] {
    return entries.flatMap((entry) => {
      const { type, label, objectName, requiresObject, children } = entry;
      if (requiresObject !== undefined && !workspace.model(requiresObject)) return [];
      if (type === 'group') return group(label ?? '', nodesOf(children));
      const page = pageAt(pages, entry);
      if (page) return [{ label: label ?? page.label, page, children: [] }];
      const model = type === 'object' ? workspace.model(objectName) : undefined;
      return model && workspace.may('allowRead', model.name)
        ? [{ label: label ?? model.pluralLabel, object: model.name, children: [] }]
        : [];
    });
  }
  const menus = workspace.apps.map((app) => ({
    packageId: packageOf(app),
    label: labelOf(app),
    children: nodesOf(app.navigation),
  }));
  const listed = new Set(menus.flatMap(leavesOf).map(({ object }) => object));
  const others = workspace.models.filter(({ name }) => !listed.has(name));
  for (const packageId of new Set(others.map((model) => model.packageId))) {
    const nodes = nodesOf(
      others
        .filter((model) => model.packageId === packageId)
        .map(({ name }) => ({ type: 'object', objectName: name })),
    );
    const home = menus.find((menu) => menu.packageId === packageId);
    if (home) home.children.push(...group(t('More'), nodes));
    else {
      menus.push({
        packageId,
        label: humanize(packageId?.split('.').at(-1) ?? t('Objects')),
        children: nodes,
      });
    }
  }
  return menus.flatMap(({ label, children }) => group(label, children));
}

/** The objects under a node, however deep. */
export function leavesOf({
  label,
  object,
  children,
}: MenuNode): { label: string; object: string }[] {
  return object === undefined ? children.flatMap(leavesOf) : [{ label, object }];
}

/** The dashboards and reports under a node, by the labels that it gives them. */
export function pagesOf({ label, page, children }: MenuNode): FigurePage[] {
  return page ? [{ ...page, label }] : children.flatMap(pagesOf);
}

/** The dashboard that the first menu begins with, if it does. Studio opens on it, in place of the home screen. */
export function startOf([first]: readonly MenuNode[]): FigurePage | undefined {
  return first?.page?.type === 'dashboard' ? first.page : first && startOf(first.children);
}

function group(label: string, children: MenuNode[]): MenuNode[] {
  return children.length > 0 ? [{ label, children }] : [];
}
