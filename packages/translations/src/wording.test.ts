import { expect, it } from 'vitest';
import { Wording } from './wording.js';

const wording = new Wording({
  objects: {
    task: {
      _views: { myTasks: { label: 'Meine' } },
      _sections: { more_details: { label: 'Mehr' } },
      _actions: { close: { label: 'Schließen', params: { why: { options: { late: 'Spät' } } } } },
    },
  },
  globalActions: { sync: { confirmText: 'Sicher?' } },
  apps: { work: { navigation: { nav_all: { label: 'Alle' }, my_group: { label: 'Gruppe' } } } },
  dashboards: { home: { widgets: { sum: { title: 'Summe' } } } },
});

it.each([
  [
    'view',
    {
      name: 'task.my_tasks',
      object: 'task',
      config: { label: 'Mine', sections: [{ label: 'More details!' }] },
    },
    { config: { label: 'Meine', sections: [{ label: 'Mehr' }] } },
  ],
  [
    'action',
    {
      name: 'close.task',
      objectName: 'task',
      params: [{ name: 'why', options: [{ value: 'late' }] }],
    },
    { label: 'Schließen', params: [{ name: 'why', options: [{ value: 'late', label: 'Spät' }] }] },
  ],
  ['action', { name: 'sync', confirmText: 'Sure?' }, { confirmText: 'Sicher?' }],
  [
    'app',
    {
      name: 'work',
      navigation: [{ label: 'My group', children: [{ id: 'nav_all', label: 'All' }] }],
    },
    { navigation: [{ label: 'Gruppe', children: [{ id: 'nav_all', label: 'Alle' }] }] },
  ],
  [
    'dashboard',
    { name: 'home', widgets: [{ id: 'sum', title: 'Sum' }, { id: 'constructor' }, 7] },
    { widgets: [{ id: 'sum', title: 'Summe' }, { id: 'constructor' }, 7] },
  ],
])('translates a copy of a %s', (type, item, changed) => {
  const before = structuredClone(item);
  expect(wording.item(type, item)).toEqual({ ...before, ...changed });
  expect(item).toEqual(before);
});
