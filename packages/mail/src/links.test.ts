import { expect, it } from 'vitest';
import { absoluteLink, safeLink } from './links.js';

it.each([
  ['/data/task?q=a b#c', '/data/task?q=a%20b#c'],
  [' HTTPS://X.example/a"<b> ', 'https://x.example/a%22%3Cb%3E'],
  ['/a/../b', '/b'],
])('keeps the link %j', (text, link) => expect(safeLink(text)).toBe(link));

it.each([
  ...['javascript:alert(1)', ' JaVa\tScript:alert(1)', '\u0001javascript:1', 'data:text/html,x'],
  ...['//x.example', '/\\x.example', '/\t/x.example', '/.//x.example', '//here.invalid.example'],
  ...['', 'tasks/1', `/${'x'.repeat(2000)}`],
])('leaves out the link %j', (text) => expect(safeLink(text)).toBeUndefined());

it("puts the server's address before a path only", () => {
  const links = ['/a', 'https://x.example/a'].map((text) =>
    absoluteLink(text, 'https://desk.example'),
  );
  expect(links).toEqual(['https://desk.example/a', 'https://x.example/a']);
});
