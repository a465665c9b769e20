import type { Widget } from '@objectsmith/spec';
import { kindOfType } from '../questions/question.js';

export type Layout = NonNullable<Widget['layout']>;
export type Placed = Widget & { layout: Layout };

const COLUMNS = 12;
const MOST = { columns: 48, rows: 24 };

/** How many columns a dashboard's grid has. */
export function columnsOf(columns = COLUMNS): number {
  return Math.min(columns, MOST.columns);
}

/** The size of a widget that gives none. */
export function sizeOf(
  { type = 'metric', dimensions = [] }: Widget,
  columns: number,
): Pick<Layout, 'w' | 'h'> {
  const isMetric = kindOfType(type, dimensions.length) === 'metric';
  return { w: Math.ceil(columns / (isMetric ? 4 : 2)), h: isMetric ? 2 : 4 };
}

/**
 * Widgets in reading order, each with a place inside the grid that no other has. One keeps its column and
 * rises as far as it can. Those without a `layout` follow, side by side.
 */
export function placeWidgets(widgets: readonly Widget[], columns: number): Placed[] {
  const within = (value: number, least: number, most: number): number =>
    Math.min(Math.max(Math.round(value), least), most);
  const laid = widgets.filter((widget): widget is Placed => widget.layout !== undefined);
  const floors = Array<number>(columns).fill(0);
  let next = 0;
  function drop(widget: Widget, size: Omit<Layout, 'y'>): Placed {
    const w = within(size.w, 1, columns);
    const [x, h] = [within(size.x, 0, columns - w), within(size.h, 2, MOST.rows)];
    const y = Math.max(...floors.slice(x, x + w));
    floors.fill(y + h, x, x + w);
    next = x + w;
    return { ...widget, layout: { x, y, w, h } };
  }
  return inReadingOrder([
    ...inReadingOrder(laid).map((widget) => drop(widget, widget.layout)),
    ...widgets
      .filter(({ layout }) => layout === undefined)
      .map((widget) => {
        const size = sizeOf(widget, columns);
        return drop(widget, { ...size, x: next + size.w > columns ? 0 : next });
      }),
  ]);
}

/** The same widgets in their own order and sizes, line by line. */
export function flowWidgets(widgets: readonly Widget[], columns: number): Placed[] {
  let [x, y, bottom] = [0, 0, 0];
  return widgets.map((widget) => {
    const { w, h } = widget.layout ?? sizeOf(widget, columns);
    if (x + w > columns) [x, y] = [0, bottom];
    const layout = { x, y, w, h };
    [x, bottom] = [x + w, Math.max(bottom, y + h)];
    return { ...widget, layout };
  });
}

/** From the top left. Those without a `layout` come last. */
export function inReadingOrder<Each extends Widget>(widgets: readonly Each[]): Each[] {
  const last = { x: 0, y: Number.MAX_SAFE_INTEGER };
  return widgets.toSorted(({ layout: a = last }, { layout: b = last }) => a.y - b.y || a.x - b.x);
}
