import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select } from '../ui/select.js';
import { languageChoices } from './language-choices.js';
import { chooseLanguage, CHOSEN_LANGUAGE } from './language.js';
import { t } from './t.js';

interface Props {
  /** The locales that the app is translated into. */
  ofApp?: readonly string[];
  /** Whether the page holds answers, which loading it afresh would lose. */
  hasAnswers?: boolean;
}

/** The choice of language on a page that has no menu. */
export function LanguageSelect({ ofApp = [], hasAnswers = false }: Props): ReactNode {
  function choose(language: string): void {
    if (hasAnswers && !confirm(t('In another language, the form starts empty. Go on?'))) return;
    chooseLanguage(language);
  }
  return (
    <div className="language">
      <Languages />
      <Select
        aria-label={t('Language')}
        choices={languageChoices(ofApp)}
        value={CHOSEN_LANGUAGE ?? ''}
        onChange={choose}
      />
    </div>
  );
}
