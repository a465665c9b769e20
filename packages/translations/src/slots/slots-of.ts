import { own, type JsonObject } from '@objectsmith/spec';
import { objectSlots } from './object-slots.js';
import { fieldSlots, nameFrom, Part, type Slot, type SlotsOf } from './slot.js';
import { viewSlots } from './view-slots.js';

const NAMED = ['label', 'description'];

/** The types whose texts stand under a key of their own and the item's name, with what they have beside `NAMED`. */
const GROUPED: Record<string, [group: string, more?: (item: Part) => Slot[]]> = {
  app: ['apps', (app) => menuSlots(app, app.text('name') ?? '', 'navigation')],
  dashboard: [
    'dashboards',
    (dashboard) => [
      ...dashboard
        .members('widgets', 'widgets', (widget) => [widget.text('id')])
        .flatMap((widget) => widget.slots('title', 'description')),
      ...dashboard
        .members('globalFilters', 'globalFilters', (each) => [
          each.text('name') ?? each.text('field'),
        ])
        .flatMap(fieldSlots),
    ],
  ],
  report: [
    'reports',
    (report) => report.members('blocks', 'blocks').map((block) => block.slot('label')),
  ],
  dataset: [
    'datasets',
    (dataset) =>
      ['dimensions', 'measures']
        .flatMap((key) =>
          dataset.members(key, key, (each) => [each.text('name'), each.text('renamedFrom')]),
        )
        .map((member) => member.slot('label')),
  ],
  mapping: ['mappings'],
};

/** An action whose name repeats on another object has that object appended, and its texts have not. */
const actionSlots: SlotsOf = (item) => {
  const object = new Part(item, []).text('objectName');
  const suffix = `.${object ?? ''}`;
  const name = item.name.endsWith(suffix) ? item.name.slice(0, -suffix.length) : item.name;
  const action = new Part(item, [
    ...(object === undefined ? [] : [['objects', object, '_actions', name]]),
    ['globalActions', name],
  ]);
  return [
    ...action.slots(...NAMED, 'confirmText', 'successMessage'),
    ...action
      .members('params', 'params', (param) => [param.text('name') ?? param.text('field')])
      .flatMap(fieldSlots),
  ];
};

const OF_OBJECTS: Record<string, SlotsOf> = {
  object: objectSlots,
  view: viewSlots,
  action: actionSlots,
};

/** The types that have texts to translate. */
export const TRANSLATED_TYPES = [...Object.keys(OF_OBJECTS), ...Object.keys(GROUPED)];

/** The key under which the items of a type have their texts, for the types that have one. */
export function groupOf(type: string): string | undefined {
  return own(GROUPED, type)?.[0];
}

/** The texts of an item. */
export function slotsOf(type: string, item: JsonObject): Slot[] {
  const { name } = item;
  if (typeof name !== 'string') return [];
  const [group, more] = own(GROUPED, type) ?? [];
  if (group === undefined) return own(OF_OBJECTS, type)?.({ ...item, name }) ?? [];
  const part = new Part(item, [[group, name]]);
  return [...part.slots(...NAMED), ...(more?.(part) ?? [])];
}

/** The entries of a menu stand side by side in a translation, however deep they are nested. */
function menuSlots(holder: Part, app: string, key: string): Slot[] {
  return holder
    .under([['apps', app]])
    .members(key, 'navigation', (entry) => [entry.text('id'), nameFrom(entry.text('label'))])
    .flatMap((entry) => [entry.slot('label'), ...menuSlots(entry, app, 'children')]);
}
