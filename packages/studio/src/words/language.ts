/** The languages that Studio has words for. */
export const OWN_LANGUAGES = ['en', 'de'] as const;

export type OwnLanguage = (typeof OWN_LANGUAGES)[number];

const KEY = 'language';

/** In an address, it sets the language of Studio's own words, and nothing else. */
const PARAM = 'words';

function ownLanguageOf(tag: string | null | undefined): OwnLanguage | undefined {
  return OWN_LANGUAGES.find((each) => each === tag?.split('-')[0]);
}

/** A browser may list `en-US@posix`, on which every format would throw. */
function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** What a reader's choice, and their browser's list of languages, come to. */
export function settleLanguage(
  chosen: string | undefined,
  listed: readonly string[],
): { wanted: string[]; locale: string; own: OwnLanguage } {
  const ofBrowser = listed.filter(isLocale);
  // Someone in Zurich who chooses German still wants Swiss numbers.
  const wanted =
    chosen === undefined
      ? ofBrowser
      : [...ofBrowser.filter((tag) => tag.startsWith(`${chosen}-`)).slice(0, 1), chosen];
  const [own = 'en'] = wanted.flatMap((tag) => ownLanguageOf(tag) ?? []);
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
export const LANGUAGE =
  ownLanguageOf(isPage ? new URLSearchParams(location.search).get(PARAM) : null) ?? settled.own;

/** The reader's locale, such as `de-CH`. Give it to every `Intl` format and `toLocaleString`. */
export const LOCALE = settled.locale;

/** The header that asks the server for the app's labels and messages in the reader's language. */
export const ACCEPT_LANGUAGE = settled.wanted.join(', ');

/** An empty one leaves it to the browser. The page loads afresh, so a language never changes under a running page. */
export function chooseLanguage(language: string): void {
  if (language === '') localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, language);
  const address = new URL(location.href);
  address.searchParams.delete(PARAM);
  history.replaceState(history.state, '', address);
  location.reload();
}

/** Loads the page afresh in the language of its content, unless the reader has chosen one. Says whether it does. */
export function followLanguage(ofContent: string | undefined): boolean {
  const own = ownLanguageOf(ofContent) ?? LANGUAGE;
  if (own === LANGUAGE || CHOSEN_LANGUAGE !== undefined) return false;
  const address = new URL(location.href);
  address.searchParams.set(PARAM, own);
  location.replace(address);
  return true;
}
