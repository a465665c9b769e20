import { expect, it } from 'vitest';
import { asWorkbook } from './as-workbook.js';

it.each([
  [1_048_576, true, true],
  [1_048_576, false, false],
  [1_048_577, false, true],
])('with %i records and a header (%s), is too long: %s', async (total, header, isTooLong) => {
  const scan = { total, fields: [{ name: 'id', type: 'text' }], pages: [] };
  const file = asWorkbook(scan, { object: 'deal', header, timeZone: 'UTC' });
  const first = await file.next().then(
    ({ value }) => value.toString('latin1', 0, 2),
    ({ message }) => message,
  );
  await file.return();
  expect(first).toMatch(isTooLong ? /Filter them, or export as CSV/ : /^PK$/);
});
