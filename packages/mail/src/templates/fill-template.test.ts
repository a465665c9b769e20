import { expect, it } from 'vitest';
import { fillTemplate } from './fill-template.js';

const fill = (template, data) =>
  fillTemplate({ name: 't', subject: 'S', ...template }, data, 'https://desk.example');

it('escapes values in HTML only, and never reads one as a placeholder', async () => {
  const text = '{{ a.b }}|{{{raw}}}|{{list.1}}|{{none.at.all}}|{{a.constructor}}|{{#if a}}';
  const data = { a: { b: `<'&">\n$& {{raw}}` }, raw: '<hr>', list: [1, 0] };
  expect(await fill({ subject: text, bodyHtml: text, bodyText: text }, data)).toEqual({
    subject: `<'&"> $& {{raw}}|<hr>|0|||{{#if a}}`,
    html: '&lt;&#39;&amp;&quot;&gt;\n$&amp; {{raw}}|<hr>|0|||{{#if a}}',
    text: `<'&">\n$& {{raw}}|<hr>|0|||{{#if a}}`,
  });
});

it('makes the text from the HTML, with its links', async () => {
  const bodyHtml = '<style>p{}</style><h1>Hi {{name}}</h1><p><a href="{{to}}">Open</a></p>';
  const variables = [{ name: 'to', type: 'url' }];
  expect((await fill({ bodyHtml, variables }, { name: '<b>', to: '/a?b&c' })).text).toBe(
    'Hi <b>\n\nOpen https://desk.example/a?b&c',
  );
});

it.each([
  [{ variables: [{ name: 'a.b', required: true }] }, { a: {} }, 'needs a value for "a.b"'],
  [{ variables: [{ name: 'a', type: 'url' }] }, { a: 'javascript:1' }, 'needs a path or an http'],
  [{ bodyText: '{{a}}'.repeat(1000) }, { a: 'x'.repeat(1000) }, 'more than 100000 characters'],
])('refuses values that do not fit: %#', async (template, data, message) => {
  await expect(fill({ bodyText: 'x', ...template }, data)).rejects.toThrow(message);
});
