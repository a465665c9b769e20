/**
 * Every text that a person reads or hears in Studio goes through this catalog. The English is the key:
 *
 *     t('Delete {name}?', { name })
 *     plural(count, '{count} record of {object}', '{count} records of {object}', { object })
 *     rich('Ask {admin}, or <link>sign in</link>.', { admin: <b>…</b>, link: (text) => <Link>{text}</Link> })
 *     t('state::Open')     // shows "Open", where the same English needs a second translation
 *
 * Write whole sentences, each as one string literal in the call. They work anywhere, also in a module's tables.
 * A number among the values is written in the reader's locale. For other formats, `language.ts` has `LOCALE`, and
 * `NumberInput` reads a typed number. scripts/test/studio-words.test.ts lists what skips the catalog, or lacks German.
 *
 * Put the German (formal "Sie") in `de/<your folder>.json`, which needs no registering. All files make one catalog, so
 * leave out a text that another file has. A plural stands under its second English form:
 *
 *     {
 *       "Delete {name}?": "{name} löschen?",
 *       "{count} records": { "one": "{count} Datensatz", "other": "{count} Datensätze" }
 *     }
 *
 * Terms: record Datensatz, view Ansicht, package Paket, item Element, draft Entwurf, publish veröffentlichen, flow Ablauf,
 * run Ausführung, step Schritt, member Mitglied, permission set Berechtigungssatz, approval Genehmigung, report Bericht.
 */
import type { Catalog } from './catalog.js';
import { LANGUAGE, LOCALE, type OwnLanguage } from './language.js';

const LOADERS: Record<OwnLanguage, () => Promise<Catalog[]>> = {
  en: () => Promise.resolve([]),
  de: async () => (await import('./german.js')).CATALOGS,
};

// Every module that imports this one waits for it.
const TEXTS = new Map((await LOADERS[LANGUAGE]()).flatMap((catalog) => Object.entries(catalog)));
const PLURALS = new Intl.PluralRules(LANGUAGE);
const NUMBER = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 20 });

/** The names in braces in a text. */
export type Names<Text extends string> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;

type Values<Name extends string> = [Name] extends [never]
  ? []
  : [values: Record<Name, string | number>];

/** A text in the reader's language, with its values filled in. */
export function t<Text extends string>(text: Text, ...[values]: Values<Names<Text>>): string {
  return fill(translate(text), values);
}

/** The same for a text whose wording depends on a number, which it may show as `{count}`. */
export function plural<Text extends string>(
  count: number,
  one: string,
  other: Text,
  ...[values]: Values<Exclude<Names<Text>, 'count'>>
): string {
  const found = TEXTS.get(other);
  const forms = typeof found === 'object' ? found : { one, other };
  return fill(forms[PLURALS.select(count)] ?? forms.other, { count, ...values });
}

/** A text in the reader's language, with its braces still in it. */
export function translate(text: string): string {
  const found = TEXTS.get(text);
  return typeof found === 'string' ? found : text.replace(/^\w+::/, '');
}

function fill(text: string, values: Record<string, string | number> = {}): string {
  return text.replace(/\{(\w+)\}/g, (written, name: string) => {
    const value = values[name] ?? written;
    return typeof value === 'number' ? NUMBER.format(value) : value;
  });
}
