import { expect, it } from 'vitest';
import { toHtml } from './to-html.js';

it.each([
  '2*3*4 boxes for <customer name>',
  'From ~5 to ~7, a_b_c, and <a few> of \\\\host\\share',
  'The <input> and <form> break; <script> and <b> are missing after this',
  '(a+b)*c*(d+e) in __init__.py\n\n[ref]: 4711',
  'x < y &amp; z\n\nA second paragraph',
])('shows %j as it was typed', (text) => {
  expect([toHtml(text, true), toHtml(text, false)]).toEqual([undefined, undefined]);
});

it('keeps such text beside real formatting', () => {
  expect(toHtml('**Order** 2*3*4 for <customer name> on \\\\host, ~~not~~ *now*', true)).toBe(
    '<p><strong>Order</strong> 2*3*4 for &lt;customer name> on \\\\host, <del>not</del> <em>now</em></p>\n',
  );
  expect(toHtml('<p class="x">For <customer name></p>', false)).toBe(
    '<p class="x">For &lt;customer name></p>',
  );
});
