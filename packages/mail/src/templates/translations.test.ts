import { itemRow, Registry } from '@objectsmith/registry';
import { expect, it } from 'vitest';
import { inLocale, translationsOf } from './translations.js';

const registry = Registry.EMPTY.with(
  [
    { name: 'hello', locale: 'zh-CN' },
    { name: 'hello.en_us', locale: 'en-US' },
    { name: 'hello.pt_br', locale: 'pt-BR' },
    { name: 'hello.pt_pt', locale: 'pt-PT' },
    { name: 'hello.fr', locale: 'fr', active: false },
    { name: 'hello.again', locale: 'de' },
  ].map((keys) => {
    const key = { type: 'email_template', name: keys.name };
    const after = itemRow(key, null, { subject: 'S', bodyText: 'B', ...keys });
    return { ...key, layer: 'environment', after };
  }),
);

it.each([
  ['hello', 'pt_PT', 'hello.pt_pt'],
  ['hello', 'pt', 'hello.pt_br'],
  ['hello', 'zh-TW', 'hello'],
  ['hello', 'fr', 'hello.en_us'],
  ['hello', 'de', 'hello.en_us'],
  ['hello', undefined, 'hello.en_us'],
  ['hello.pt_br', 'en', 'hello.pt_br'],
  ['hello.fr', 'fr', undefined],
])('chooses for %s in %s the template %s', (name, locale, chosen) => {
  expect(inLocale(translationsOf(registry, name), locale)?.name).toBe(chosen);
});
