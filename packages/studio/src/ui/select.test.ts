import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Select } from './select.js';

const choices = [{ value: 'Asia/Calcutta', label: 'India' }];

it.each([
  ['', ['*UTC', 'India']],
  ['Asia/Calcutta', ['UTC', '*India']],
  ['Asia/Kolkata', ['UTC', 'India', '*Asia/Kolkata']],
])('shows the value "%s", whether it is on offer or not', (value, shown) => {
  const html = renderToStaticMarkup(
    createElement(Select, { choices, value, none: 'UTC', onChange: () => undefined }),
  );
  const options = [...html.matchAll(/<option([^>]*)>([^<]*)/g)];
  expect(options.map(([, keys, label]) => (keys.includes('selected') ? '*' : '') + label)).toEqual(
    shown,
  );
});
