/** The languages that Studio has words for. */
export const OWN_LANGUAGES = ['en', 'de'] as const;

export type OwnLanguage = (typeof OWN_LANGUAGES)[number];

const KEY = 'language';

/** What a reader's choice, and their browser's list of languages, come to. */
export function settleLanguage(
  chosen: string | undefined,
  ofBrowser: readonly string[],
): { wanted: string[]; locale: string; own: OwnLanguage } {
  const base = (tag: string): string | undefined => tag.split('-')[0];
  // Someone in Zurich who chooses German still wants Swiss numbers.
  const wanted =
    chosen === undefined
      ? [...ofBrowser]
      : [...ofBrowser.filter((tag) => tag.startsWith(`${chosen}-`)).slice(0, 1), chosen];
  const [own = 'en'] = wanted.flatMap((tag) => OWN_LANGUAGES.filter((each) => each === base(tag)));
  return { wanted, locale: wanted[0] ?? 'en', own };
}

function readChoice(): string | undefined {
  try {
    return Intl.getCanonicalLocales(localStorage.getItem(KEY) ?? [])[0];
  } catch {
    // A browser that blocks site data still opens a public form.
    return undefined;
  }
}

const isPage = typeof document !== 'undefined';

/** The language chosen in this browser, if any. Without one, the browser's own counts. */
export const CHOSEN_LANGUAGE = isPage ? readChoice() : undefined;

const settled = settleLanguage(CHOSEN_LANGUAGE, isPage ? navigator.languages : ['en']);

/** The language of Studio's own words. */
export const LANGUAGE = settled.own;

/** The reader's locale, such as `de-CH`. Give it to every `Intl` format and `toLocaleString`. */
export const LOCALE = settled.locale;

/** The header that asks the server for the app's labels and messages in the reader's language. */
export const ACCEPT_LANGUAGE = settled.wanted.join(', ');

/** An empty one leaves it to the browser. The page loads afresh, so a language never changes under a running page. */
export function chooseLanguage(language: string): void {
  if (language === '') localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, language);
  location.reload();
}
