import { expect, it } from 'vitest';
import { explainAddon } from './explain-addon.js';

it('names the cure for a driver that was never built, and for nothing else', () => {
  const unbuilt = new Error('Could not locate the bindings file. Tried:\n → build/Release');
  expect(explainAddon(unbuilt, 'sqlite3')).toMatch(/allowScripts.*"npm rebuild sqlite3"/);
  expect(explainAddon(new Error('file is not a database'), 'sqlite3')).toBeUndefined();
});
