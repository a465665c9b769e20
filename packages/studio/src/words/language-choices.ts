import type { Choice } from '../ui/select.js';
import { CHOSEN_LANGUAGE, OWN_LANGUAGES } from './language.js';
import { t } from './t.js';

/** The browser's language, Studio's and the app's. Each is named in itself, for someone who can read no other. */
export function languageChoices(ofApp: readonly string[]): Choice[] {
  const tags = new Set([...OWN_LANGUAGES, ...ofApp, CHOSEN_LANGUAGE ?? 'en']);
  const named = [...tags].map((value) => ({
    value,
    label: new Intl.DisplayNames(value, { type: 'language' }).of(value) ?? value,
  }));
  return [{ value: '', label: t('As the browser') }, ...named];
}
