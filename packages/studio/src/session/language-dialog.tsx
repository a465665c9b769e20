import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { SelectField } from '../ui/select-field.js';
import { languageChoices } from '../words/language-choices.js';
import { chooseLanguage, CHOSEN_LANGUAGE } from '../words/language.js';
import { t } from '../words/t.js';

export function LanguageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [language, setLanguage] = useState(CHOSEN_LANGUAGE ?? '');
  return (
    <Dialog
      title={t('Change language')}
      description={t('It holds in this browser, also for how dates and numbers are written.')}
      onClose={onClose}
      onSubmit={() => chooseLanguage(language)}
      actions={
        <Button type="submit" variant="primary">
          {t('Save')}
        </Button>
      }
    >
      <SelectField
        label={t('Language')}
        autoFocus
        choices={languageChoices([])}
        value={language}
        onChange={setLanguage}
      />
    </Dialog>
  );
}
