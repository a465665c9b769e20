import { LocaleSchema } from '@objectsmith/spec';

/** A header names no more languages than a person reads. */
const MOST_LANGUAGES = 10;

/** A locale, with the language and the script that its readers read. */
export interface Locale {
  /** In the usual spelling, as in `pt-BR`. */
  code: string;
  /** As in `zh-Hant`. */
  writing: string;
}

/** A locale in any spelling. Anything else gives nothing. */
export function readLocale(text: unknown): Locale | undefined {
  const spelt = LocaleSchema.safeParse(text).data;
  if (spelt === undefined) return undefined;
  try {
    const locale = new Intl.Locale(spelt.replaceAll('_', '-'));
    const { language, script = '' } = locale.maximize();
    return { code: locale.baseName, writing: `${language}-${script}` };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The locales of an `Accept-Language` header, the most wanted first. */
export function wantedIn(header = ''): Locale[] {
  return header
    .split(',', MOST_LANGUAGES)
    .map((entry) => {
      const [code = '', weight = '1'] = entry.split(/;\s?q=/i);
      return { code: code.trim(), weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .flatMap(({ code }) => readLocale(code) ?? []);
}

/** How well texts suit a reader: 0 not at all, 1 as those of another region do, and more the nearer they come. */
export function suitability(texts: Locale, reader: Locale): number {
  if (`${reader.code}-`.startsWith(`${texts.code}-`)) return 1 + texts.code.split('-').length;
  return texts.writing === reader.writing ? 1 : 0;
}

/** What a language calls itself. */
export function ownNameOf(code: string): string {
  return new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
}
