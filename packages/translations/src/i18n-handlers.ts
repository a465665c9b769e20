import { holds, ObjectsmithError } from '@objectsmith/core';
import type { CoreParts, Handlers } from '@objectsmith/feature';
import type { SignedIn } from '@objectsmith/identity';
import {
  asText,
  withoutPaths,
  type JsonObject,
  type RouteAnswer,
  type TRANSLATION_ROUTES,
} from '@objectsmith/spec';
import { entriesAt, isText, valueAt } from './bundles.js';
import type { Library } from './library.js';
import { libraryOf } from './library-of.js';
import { readLocale, type Locale } from './locales.js';
import { mentionsIn } from './mentions.js';
import { groupOf, slotsOf, TRANSLATED_TYPES } from './slots/slots-of.js';
import type { Wording } from './wording.js';

/** The `/i18n` routes. They tell a caller of just the items that `/meta` gives them. */
export function i18nHandlers({
  environment,
  protocol,
  types,
}: CoreParts): Handlers<keyof typeof TRANSLATION_ROUTES> {
  const libraryFor = (caller: SignedIn): Promise<Library> =>
    libraryOf(environment, environment.accessOf(caller).active?.organizationId);
  async function itemsOf(caller: SignedIn, type: string): Promise<Map<string, JsonObject>> {
    const mayRead =
      types.find(type)?.readByMembers === true ||
      holds(environment.accessOf(caller), 'manage_metadata');
    const { items = [] } = mayRead ? await protocol.items.list(caller, type) : {};
    return new Map(items.map((item) => [asText(item.name ?? ''), item]));
  }

  return {
    getLocales: async ({ caller }) => ({ locales: (await libraryFor(caller)).locales }),
    async getTranslations({ caller, params: { locale } }) {
      const { data } = (await libraryFor(caller)).forLocale(localeNamed(locale));
      const hidden = protocol.items.unseen(caller, [...mentionsIn(data)]);
      for (const type of TRANSLATED_TYPES) {
        const group = groupOf(type);
        if (group === undefined || data[group] === undefined) continue;
        const seen = await itemsOf(caller, type);
        for (const [name] of entriesAt(data, group)) {
          if (!seen.has(name)) hidden.push([group, name]);
        }
      }
      return { locale, translations: withoutPaths(data, hidden) };
    },
    async getFieldLabels({ caller, params: { object, locale } }) {
      const wording = (await libraryFor(caller)).forLocale(localeNamed(locale));
      const item = (await itemsOf(caller, 'object')).get(object);
      if (!item) throw new ObjectsmithError('OBJECT_NOT_FOUND', `There is no object "${object}".`);
      return { object, locale, labels: labelsOf(wording, object, item) };
    },
    async listTexts({ caller, params: { locale } }) {
      const library = await libraryFor(caller);
      const wording = library.forLocale(localeNamed(locale), { fallsBack: false });
      const texts = new Map<string, RouteAnswer<'listTexts'>['texts'][number]>();
      for (const type of TRANSLATED_TYPES) {
        for (const [name, item] of await itemsOf(caller, type)) {
          for (const slot of slotsOf(type, item)) {
            const [key] = slot.keys;
            const source =
              slot.paths.map((path) => valueAt(item, path)).find(isText) ?? standInAt(key ?? []);
            if (!key || source === undefined || texts.has(key.join('\n'))) continue;
            texts.set(key.join('\n'), { key, type, name, source, text: wording.textFor(slot) });
          }
        }
      }
      return { texts: [...texts.values()] };
    },
  };
}

/** An object, a field or an option without a label is shown by its name. */
function standInAt([group, object, list, field, kind, option]: readonly string[]):
  string | undefined {
  if (group !== 'objects') return undefined;
  if (list === 'label') return object;
  if (list !== 'fields') return undefined;
  return kind === 'label' ? field : option;
}

function localeNamed(code: string): Locale {
  const locale = readLocale(code);
  if (locale) return locale;
  throw new ObjectsmithError('INVALID_REQUEST', 'Expected a locale, such as "de" or "pt-BR".');
}

function labelsOf(
  wording: Wording,
  object: string,
  item: JsonObject,
): RouteAnswer<'getFieldLabels'>['labels'] {
  const labels = entriesAt(item, 'fields').flatMap(([name, field]) => {
    const key = ['objects', object, 'fields', name];
    if (valueAt(wording.data, key) === undefined) return [];
    const options = entriesAt(wording.data, ...key, 'options').flatMap(([value, text]) =>
      isText(text) ? [[value, text] as const] : [],
    );
    const texts = {
      label: wording.text(...key, 'label') ?? asText(valueAt(field, ['label']) ?? name),
      help: wording.text(...key, 'help'),
      options: options.length > 0 ? Object.fromEntries(options) : undefined,
    };
    return [[name, texts] as const];
  });
  return Object.fromEntries(labels);
}
