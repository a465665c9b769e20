import { expect, it } from 'vitest';
import { plainUrl } from './plain-url.js';

it('takes needless escapes out of a path, and leaves its query', () => {
  expect(plainUrl('/%68%2D%2e%5F%7e%31%20?a=%68%')).toBe('/h-._~1%20?a=%68%');
});

it.each(['/a%2Fb%3F%23', '/%2568', '/%C3%A4', '/%%36%38', '/%68%'])('leaves %s', (url) => {
  expect(plainUrl(url)).toBe(url);
});
