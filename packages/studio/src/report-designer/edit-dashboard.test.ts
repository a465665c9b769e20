import { expect, it } from 'vitest';
import { placeWidgets } from '../reports/dashboard/place-widgets.js';
import { withControls, withWidgets } from './edit-dashboard.js';

const at = (id, x, y, w, h) => ({ id, layout: { x, y, w, h } });
const placesOf = (widgets) =>
  widgets.map(({ id, layout }) => [id, ...Object.values(layout)].join());

it('shows widgets in reading order, none over another or outside the grid', () => {
  const widgets = [
    { id: 'new' },
    at('under', 2, 0, 6, 2),
    at('wide', 9, 70, 40, 0),
    at('first', 0, 0, 4, 3),
  ];
  expect(placesOf(placeWidgets(widgets, 12))).toEqual([
    'first,0,0,4,3',
    'under,2,3,6,2',
    'wide,0,5,12,2',
    'new,0,7,3,2',
  ]);
});

it('lays widgets out anew when one moves, and not when its title changes', () => {
  const [left, right] = [at('left', 1, 0, 4, 2), at('right', 6, 0, 6, 4)];
  const dashboard = { widgets: [right, left], header: {} };
  expect(withWidgets(dashboard, [{ ...left, title: 'A' }, right])).toEqual({
    widgets: [right, { ...left, title: 'A' }],
    header: {},
  });
  expect(placesOf(withWidgets(dashboard, [right, left, { id: 'new' }]).widgets)).toEqual([
    'right,0,0,6,4',
    'left,6,0,4,2',
    'new,0,4,3,2',
  ]);
});

it('unbinds widgets from a filter that is removed', () => {
  const widgets = [{ id: 'a', filterBindings: { dateRange: false, stage: 'phase' } }];
  const dashboard = { dateRange: {}, globalFilters: [{ field: 'stage' }], widgets };
  expect(withControls(dashboard, { globalFilters: [] }).widgets).toEqual([
    { id: 'a', filterBindings: { dateRange: false } },
  ]);
});
