import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { messageOf } from '../server/refusals.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { SelectField } from '../ui/select-field.js';
import { languageChoices } from '../words/language-choices.js';
import { chooseLanguage, CHOSEN_LANGUAGE } from '../words/language.js';
import { t } from '../words/t.js';

export function LanguageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [language, setLanguage] = useState(CHOSEN_LANGUAGE ?? '');
  const { data, error } = useQuery({ queryKey: ['locales'], queryFn: () => api.getLocales() });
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
        error={error ? messageOf(error) : undefined}
        choices={languageChoices(data?.locales.map(({ code }) => code) ?? [])}
        value={language}
        onChange={setLanguage}
      />
    </Dialog>
  );
}
