import type { JsonObject } from '@objectsmith/spec';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { Button } from '../ui/button.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { LOCALE } from '../words/language.js';
import { t } from '../words/t.js';
import { bundlesIn, codeOf, textAt, withText } from './bundles.js';
import { TextList } from './text-list.js';

const NAMES = new Intl.DisplayNames(LOCALE, { type: 'language' });

/** Edits a translation, one language at a time. */
export function TranslationDesigner({
  body,
  isReadOnly,
  onChange,
}: DesignerProps<JsonObject>): ReactNode {
  const bundles = bundlesIn(body);
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState('');
  const [locale] = chosen !== undefined && bundles.has(chosen) ? [chosen] : bundles.keys();
  const start = bundles.get(locale ?? '') ?? [];
  const added = codeOf(typed.trim());
  function add(code: string): void {
    if (!bundles.has(code)) onChange({ ...body, [code]: {} });
    setChosen(code);
    setTyped('');
  }
  return (
    <>
      <div className="card padded stack">
        <div className="fields">
          {locale !== undefined && (
            <SelectField
              label={t('Language')}
              choices={[...bundles.keys()].map((value) => ({
                value,
                label: NAMES.of(value) ?? value,
              }))}
              value={locale}
              onChange={setChosen}
            />
          )}
          {!isReadOnly && body.locale === undefined && (
            <TextField
              label={t('Code of a language to add')}
              hint={added === undefined ? t('Such as de, fr or pt-BR.') : NAMES.of(added)}
              code
              value={typed}
              onChange={setTyped}
              onKeyDown={({ key }) => key === 'Enter' && added !== undefined && add(added)}
            />
          )}
        </div>
        {added !== undefined && (
          <div>
            <Button icon={Plus} onClick={() => add(added)}>
              {t('Add {language}', { language: NAMES.of(added) ?? added })}
            </Button>
          </div>
        )}
      </div>
      {locale !== undefined && (
        <TextList
          key={locale}
          locale={locale}
          isReadOnly={isReadOnly}
          textOf={(key) => textAt(body, [...start, ...key])}
          onChange={(key, text) => onChange(withText(body, [...start, ...key], text, start.length))}
        />
      )}
    </>
  );
}
