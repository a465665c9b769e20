import { expect, it } from 'vitest';
import { nameAndType } from './name-and-type.js';

it.each([
  ['C:\\fakepath\\Quote.PDF', '', 'Quote.PDF', 'application/pdf'],
  ['../../a.png', 'Image/JPEG; q=1', 'a.png', 'image/jpeg'],
  ['a\r\nb\0\ud800.txt', 'text/html\r\nx: y', 'ab.txt', 'text/plain'],
  ['bill\u202Efdp.exe', 'nonsense', 'billfdp.exe', 'application/octet-stream'],
  ['می\u200cخواهم 👩‍💻.csv', undefined, 'می\u200cخواهم 👩‍💻.csv', 'text/csv'],
  ['html', '', 'html', 'application/octet-stream'],
  ['a.constructor', '', 'a.constructor', 'application/octet-stream'],
  ['folder/', '', 'unnamed', 'application/octet-stream'],
  [`${'😀'.repeat(400)}.png`, '', `${'😀'.repeat(251)}.png`, 'image/png'],
])('stores %j of the type %j', (filename, claimed, name, mimeType) => {
  expect(nameAndType({ filename, mimeType: claimed })).toEqual({ name, mimeType });
});
