import { BUILT_IN } from '@objectsmith/archive';
import { COMMITS, ITEMS, SEQUENCES } from '@objectsmith/driver-sql';
import { expect, test } from 'vitest';
import { featuresOf, layoutOf } from './features.js';
import { readSettings } from './settings.js';
import { archivePartsOf } from './tenant-archives.js';

test("each table of an organization's rows travels in its archive, or says why not", async () => {
  const settings = readSettings({});
  const named = (await archivePartsOf(settings))
    .flatMap((part) => (part.kind === 'rows' ? [part.table] : part.tables))
    .concat(BUILT_IN)
    .map(({ name }) => name);
  const forgotten = [ITEMS, COMMITS, SEQUENCES, ...layoutOf(featuresOf(settings)).tables]
    .filter(({ name, columns }) => 'organizationId' in columns && !named.includes(name))
    .map(({ name }) => name);
  expect(forgotten, "Add travels() or staysBehind() to their feature's `archive`").toEqual([]);
  expect(named).toEqual([...new Set(named)]);
});
