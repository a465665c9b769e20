import { itemRow, Registry } from '@objectsmith/registry';
import { expect, it } from 'vitest';
import { Library } from './library.js';

/** A library of one package, whose `a` has a text in each of some locales, and whose `b` has one in the first only. */
function libraryWith(locales, i18n?) {
  const bundles = locales.map((code, at) => [
    code,
    { messages: { a: code, b: at === 0 ? code : ' ' } },
  ]);
  const row = itemRow({ type: 'translation', name: 't' }, 'p', Object.fromEntries(bundles));
  const after = { manifest: { id: 'p', version: '1.0.0', i18n }, enabled: true };
  return new Library([row], ['p'], Registry.EMPTY.with([], [{ id: 'p', after }]));
}

it.each([
  [['de', 'de-AT'], undefined, 'de-AT', 'de-AT de'],
  [['de', 'de-AT'], undefined, 'de-CH', 'de de'],
  [['de-AT', 'de'], undefined, 'de', 'de de-AT'],
  [['pt_br'], undefined, 'PT', 'pt_br pt_br'],
  [['zh-CN'], undefined, 'zh', 'zh-CN zh-CN'],
  [['zh-CN'], undefined, 'zh-TW', '- -'],
  [['de'], undefined, 'fr, de;q=0.5', 'de de'],
  [['de'], undefined, 'de;q=0.4, en;q=0.9', '- -'],
  [['de'], undefined, 'de;q=0', '- -'],
  [['de'], undefined, '*', '- -'],
  [['de'], undefined, 'en-x, ;;, d', '- -'],
  [['en-GB'], undefined, 'en-US', '- -'],
  [['en-GB'], undefined, 'en-GB', 'en-GB en-GB'],
  [['en'], undefined, 'de, en', '- -'],
  [['en'], { defaultLocale: 'fr' }, 'de, en', 'en en'],
  [['fr', 'de'], { fallbackLocale: 'fr' }, 'de', 'de fr'],
  [['fr', 'de'], { fallbackLocale: 'fr' }, 'ja', 'fr fr'],
  [['fr', 'de'], { fallbackLocale: 'fr' }, 'en', '- -'],
  [['en'], { defaultLocale: 'de', fallbackLocale: 'en' }, 'de-AT', '- -'],
  [['de', 'en'], { defaultLocale: 'de' }, undefined, 'de de'],
])('of %j under %j, gives a reader of %j the texts %s', (locales, i18n, header, texts) => {
  const wording = libraryWith(locales, i18n).forReader(header);
  expect(['a', 'b'].map((key) => wording.text('messages', key) ?? '-').join(' ')).toBe(texts);
});

it('lets no faulty text cover a sound one', () => {
  const objects = { a: { label: 'A' }, b: { label: 'B' } };
  const rows = [objects, { a: 'A', b: { label: { long: 'B' } } }].map((each, at) =>
    itemRow({ type: 'translation', name: `t${at}` }, null, { de: { objects: each } }),
  );
  expect(new Library(rows, [], Registry.EMPTY).forReader('de').data).toEqual({ objects });
});
