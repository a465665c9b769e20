import { ChartColumn, LayoutDashboard, type LucideIcon } from 'lucide-react';
import type { NavigationEntry } from '@objectsmith/spec';
import { addressOf } from '../addresses.js';
import type { Workspace } from '../session/workspace.js';
import { isObject } from '../text/json.js';
import { labelOf } from '../text/words.js';

/** A dashboard or a report, as menus and lists show it. */
export interface FigurePage {
  type: 'dashboard' | 'report';
  name: string;
  label: string;
  description: string | undefined;
  to: string;
  Icon: LucideIcon;
}

const PAGE_ICONS = { dashboard: LayoutDashboard, report: ChartColumn };

export function pageOf(
  type: FigurePage['type'],
  { name, label, description }: { name: string; label?: unknown; description?: unknown },
): FigurePage {
  return {
    type,
    name,
    label: labelOf({ name, label: typeof label === 'string' ? label : undefined }),
    description: typeof description === 'string' ? description : undefined,
    to: addressOf[type](name),
    Icon: PAGE_ICONS[type],
  };
}

/** The dashboards and reports of which the user may read at least one figure. */
export function figurePagesOf(workspace: Workspace): FigurePage[] {
  const { dashboards, reports, datasets } = workspace.analytics;
  const readable = new Set<unknown>(
    datasets.filter(({ object }) => workspace.may('allowRead', object)).map(({ name }) => name),
  );
  const readsAny = (parts: unknown[]): boolean =>
    parts.flat().some((part) => isObject(part) && readable.has(part.dataset));
  return [
    ...dashboards
      .filter((each) => readsAny([each.widgets]))
      .map((each) => pageOf('dashboard', each)),
    ...reports
      .filter((each) => readsAny([each, each.blocks]))
      .map((each) => pageOf('report', each)),
  ];
}

/** The one of some pages that an entry of an app's menu names. */
export function pageAt(
  pages: readonly FigurePage[],
  entry: NavigationEntry,
): FigurePage | undefined {
  return pages.find(({ type, name }) => type === entry.type && name === entry[`${type}Name`]);
}
