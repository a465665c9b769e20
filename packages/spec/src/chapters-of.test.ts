import { expect, it } from 'vitest';
import { chaptersOf } from './chapters-of.js';

const DOCS = [
  { name: 'crm_intro' },
  { name: 'crm_guide_b', order: 2 },
  { name: 'crm_guide_c', order: 1, tags: ['admin'] },
  { name: 'crm_faq', group: 'more' },
  { name: 'crm_guide_foreign', _packageId: 'com.other' },
];

it.each([
  [[{ pages: ['crm_faq', '---', 'gone', { doc: 'crm_intro' }] }], ['faq intro']],
  [[{ include: 'crm_guide_*' }], ['guide_c guide_b']],
  [
    [{ include: '*_g*_b' }, { include: 'crm_faq*q' }],
    ['guide_b', ''],
  ],
  [
    [{ include: { tag: 'admin' } }, { key: 'more' }],
    ['guide_c', 'faq'],
  ],
  [
    [{ include: '*' }, { pages: ['crm_intro'], order: -1 }],
    ['intro', 'faq guide_c guide_b'],
  ],
  [[{ pages: ['crm_guide_foreign'] }], ['guide_foreign']],
])('fills the groups %j', (groups, expected) => {
  const names = ({ docs }) => docs.map(({ name }) => name.slice(4)).join(' ');
  expect(chaptersOf({ name: 'book', groups }, DOCS).map(names)).toEqual(expected);
});
