import { expect, it } from 'vitest';
import { servedAs } from './served-as.js';

it.each([
  'text/html',
  'application/xhtml+xml',
  'text/xml',
  'text/xsl',
  'application/rss+xml',
  'video/x+xml',
  'multipart/x-mixed-replace',
  'text/javascript',
  'application/ecmascript',
  'text/css',
])('saves %s as bytes of no type', (mimeType) => {
  expect(servedAs({ name: 'a', mimeType })).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment; filename="a"',
  });
});

it('spells a name that is not ASCII in UTF-8, and saves an image on request', () => {
  expect(servedAs({ name: 'é "x".png', mimeType: 'image/png' }, true)['content-disposition']).toBe(
    String.raw`attachment; filename="_ \"x\".png"; filename*=UTF-8''%C3%A9%20%22x%22.png`,
  );
});
