import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toName } from '../text/words.js';
import { AddSelect } from '../ui/add-select.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { TextField } from '../ui/text-field.js';
import { rich } from '../words/rich.js';
import { t } from '../words/t.js';
import { labelIn, nameIn, type SettingsProps } from './settings-props.js';

/** A form's sections with their fields, and whether the public may fill it in. */
export function FormSettings(props: SettingsProps): ReactNode {
  const { model, config, set } = props;
  const { sections = [] } = config;
  const placed = sections.flatMap(({ fields = [] }) => fields.map(nameIn));
  const spare = model.fields.filter(({ name }) => !placed.includes(name));
  return (
    <>
      <Section title={t('Sections')}>
        <OrderedList
          label={t('Sections')}
          members={sections}
          nameOf={({ label }, at) => t('the section {name}', { name: label ?? at + 1 })}
          onChange={(next) => set({ sections: next })}
        >
          {({ fields = [], ...section }, change, at) => (
            <div className="stack tight">
              <input
                aria-label={t('Title of section {number}', { number: at + 1 })}
                placeholder={t('Title')}
                value={section.label ?? ''}
                onChange={({ target }) =>
                  change({ ...section, fields, label: target.value || undefined })
                }
              />
              <OrderedList
                label={t('Fields of section {number}', { number: at + 1 })}
                members={fields}
                nameOf={(field) => labelIn(model, field)}
                onChange={(next) => change({ ...section, fields: next })}
              >
                {(listed, changeField) => {
                  const entry = typeof listed === 'string' ? { field: listed } : listed;
                  const isAlways = model.byName.get(entry.field)?.required === true;
                  return (
                    <>
                      <span className="grow">{labelIn(model, listed)}</span>
                      <Checkbox
                        checked={isAlways || entry.required === true}
                        disabled={isAlways}
                        onChange={(isSet) =>
                          changeField({ ...entry, required: isSet || undefined })
                        }
                      >
                        {rich('<unseen>{field} is </unseen>required', {
                          field: labelIn(model, listed),
                          unseen: (text) => <span className="visually-hidden">{text}</span>,
                        })}
                      </Checkbox>
                    </>
                  );
                }}
              </OrderedList>
              <AddSelect
                label={t('Add a field to section {number}', { number: at + 1 })}
                choices={spare.map(({ name, label }) => ({ value: name, label }))}
                onAdd={(name) => change({ ...section, fields: [...fields, name] })}
              />
            </div>
          )}
        </OrderedList>
        <div>
          <Button icon={Plus} onClick={() => set({ sections: [...sections, { fields: [] }] })}>
            {t('Add section')}
          </Button>
        </div>
      </Section>
      <Sharing {...props} />
    </>
  );
}

function Sharing({
  model,
  config: { sharing = {}, submitBehavior = {} },
  set,
}: SettingsProps): ReactNode {
  const isPublic = sharing.enabled === true && sharing.allowAnonymous === true;
  const { publicLink = `/forms/${toName(model.name).replaceAll('_', '-')}` } = sharing;
  return (
    <Section title={t('Public form')}>
      <Checkbox
        checked={isPublic}
        onChange={(enabled) =>
          set({ sharing: { ...sharing, enabled, allowAnonymous: enabled, publicLink } })
        }
      >
        {t('Anyone can fill it in, without signing in')}
      </Checkbox>
      {isPublic && (
        <>
          <TextField
            label={t('Address')}
            code
            value={publicLink}
            onChange={(next) => set({ sharing: { ...sharing, publicLink: next } })}
          />
          <TextField
            label={t('Message after sending')}
            value={submitBehavior.message ?? ''}
            onChange={(message) =>
              set({ submitBehavior: { ...submitBehavior, message: message || undefined } })
            }
          />
        </>
      )}
    </Section>
  );
}
