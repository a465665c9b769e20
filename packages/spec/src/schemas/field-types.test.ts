import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { FIELD_TYPES } from './field-types.js';

const MOST_FILES = 6;

/** These mean nothing else, so every mention counts, in a comment or an identifier too. */
const DISTINCTIVE = ['autonumber', 'master_detail', 'multiselect', 'checkboxes', 'richtext'];

/** As a string, these often mean something else: a column, a file format, a kind of access. */
const AMBIGUOUS = [
  ...['text', 'number', 'boolean', 'json', 'user', 'email', 'url', 'code', 'select'],
  ...['record', 'secret', 'password'],
];

function mentionOf(type) {
  if (DISTINCTIVE.includes(type)) return new RegExp(type, 'i');
  if (!AMBIGUOUS.includes(type)) return new RegExp(`'${type}'`);
  return new RegExp(`(?:[tT]ype(?::| [!=]==)|[fF]ield\\??\\.kind [!=]==) '${type}'`);
}

const packages = fileURLToPath(new URL('../../..', import.meta.url));

const sources = readdirSync(packages)
  .filter((name) => name !== 'dogfood')
  .flatMap((name) =>
    readdirSync(join(packages, name, 'src'), { recursive: true }).map((file) =>
      join(name, 'src', file),
    ),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(join(packages, file), 'utf8') }));

it.each(FIELD_TYPES)(`names the type %s in at most ${MOST_FILES} source files`, (type) => {
  const mention = mentionOf(type);
  const files = sources
    // The driver's columns have types of the same names.
    .filter(({ file }) => DISTINCTIVE.includes(type) || !file.startsWith('driver-sql'))
    .filter(({ file, text }) => file.endsWith('field-types.ts') || mention.test(text))
    .map(({ file }) => file);
  expect(files.length).toBeGreaterThan(0);
  expect(
    files.length,
    `Ask fieldTraits() instead, in some of ${files.join(', ')}`,
  ).toBeLessThanOrEqual(MOST_FILES);
});
