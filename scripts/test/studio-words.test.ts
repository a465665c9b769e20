import {
  FIELD_TYPES,
  fieldTraits,
  NODE_CONFIGS,
  PHASE_LABELS,
  TypeTable,
  VIEW_OPERATORS,
} from '@objectsmith/spec';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTexts } from '../lint/read-texts.js';

const SOURCE = new URL('../../packages/studio/src/', import.meta.url);
const read = (name) => readFileSync(new URL(name, SOURCE), 'utf8');
const names = readdirSync(SOURCE, { recursive: true });

const files = names
  .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
  .map((name) => readTexts(name, read(name)));

const humanize = (name) => name[0].toUpperCase() + name.slice(1).replaceAll('_', ' ');

/** Studio shows these through `translate`. */
const OF_SPEC = [
  ...FIELD_TYPES.map((type) => fieldTraits({ type }).label),
  ...Object.values(VIEW_OPERATORS).map(({ label }) => label),
  ...Object.values(PHASE_LABELS),
  ...new TypeTable().all.map(({ label }) => label),
  ...Object.keys(NODE_CONFIGS).map(humanize),
].map((english) => ({ english, isPlural: false }));

const texts = [...files.flatMap((file) => file.texts), ...OF_SPEC];

/** The placeholders and tags of a text. A plural's form may leave out its number. */
const slotsOf = (text, isPlural) =>
  [...new Set(text.match(/\{\w+\}|<\/?\w+>/g))]
    .filter((slot) => !isPlural || slot !== '{count}')
    .sort()
    .join();

test('no text and no format goes around the catalog and the locale', () => {
  expect(files.length).toBeGreaterThan(300);
  expect(files.flatMap(({ faults }) => faults)).toEqual([]);
});

const catalogs = names.filter((name) => /^words\/\w+\/[\w-]+\.json$/.test(name));
const languages = new Set(['de', ...catalogs.map((name) => name.split('/')[1])]);

describe.each([...languages])('the catalog of %s', (language) => {
  const entries = catalogs
    .filter((name) => name.startsWith(`words/${language}/`))
    .flatMap((name) =>
      Object.entries(JSON.parse(read(name))).map(([english, own]) => ({ name, english, own })),
    );
  const last = new Map(entries.map((entry) => [entry.english, entry]));
  const failing = (isWrong) =>
    entries.filter(isWrong).map(({ name, english }) => `${name}: ${english}`);

  test('has every text, and every form of a plural', () => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const missing = texts.filter(({ english, isPlural }) => {
      const own = last.get(english)?.own;
      return isPlural ? !forms.every((form) => own?.[form]) : typeof own !== 'string' || own === '';
    });
    expect([...new Set(missing.map(({ english }) => english))]).toEqual([]);
  });

  test('has no entry that nothing uses', () => {
    const used = new Set(texts.map(({ english }) => english));
    expect(failing(({ english }) => !used.has(english))).toEqual([]);
  });

  test('translates a text in one way', () => {
    const differs = ({ english, own }) =>
      JSON.stringify(own) !== JSON.stringify(last.get(english).own);
    expect(failing(differs)).toEqual([]);
  });

  test('keeps the placeholders', () => {
    const differs = ({ english, own }) => {
      const isPlural = typeof own === 'object';
      return (isPlural ? Object.values(own) : [own]).some(
        (form) => slotsOf(form, isPlural) !== slotsOf(english, isPlural),
      );
    };
    expect(failing(differs)).toEqual([]);
  });
});

test.each([
  ['<p>Hello</p>', 1],
  ['<p>{count} more</p>', 1],
  ['<p>{isOn ? "on" : `off for ${time}`}</p>', 2],
  ['<input aria-label="name" placeholder={hint ?? "value"} />', 2],
  ['({ label: "Owner" })', 1],
  ['toast(`Saved ${name} again`)', 1],
  ['t(text)', 1],
  ['t("Go to {place}", { place: <b>home</b> })', 1],
  ['count.toLocaleString()', 1],
  ['new Intl.NumberFormat(undefined, {})', 1],
  ['<input type="number" />', 1],
  ['<p className="card line" title={t("Go on")}>{kind === "list" && t("List")} · JSON</p>', 0],
  ['plural(count, "One record", "Many records")', 0],
  ['// English: only a developer meets it.\nthrow new Error("The root is missing.")', 0],
])('%s has %i faults', (source, count) => {
  expect(readTexts('screen.tsx', source).faults).toHaveLength(count);
});
