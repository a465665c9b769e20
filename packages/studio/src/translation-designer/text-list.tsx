import type { RouteAnswer } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { typeLabel } from '../packages/type-label.js';
import { api } from '../server/client.js';
import { memberOf } from '../text/json.js';
import { humanize } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { plural, t } from '../words/t.js';

type Text = RouteAnswer<'listTexts'>['texts'][number];

interface Props {
  locale: string;
  isReadOnly: boolean;
  /** The text that the edited translation has. */
  textOf: (key: readonly string[]) => string;
  onChange: (key: readonly string[], text: string) => void;
}

/** What a text is, by the last step of its key, or else by the list that it stands in. */
const KINDS: Record<string, string> = {
  pluralLabel: t('Plural'),
  help: t('Help'),
  description: t('Description'),
  options: t('Option'),
  fields: t('Field'),
  _sections: t('Section'),
  _validations: t('Rule'),
  navigation: t('Menu'),
};

/** The app's published texts, each with its translation, one object or other item at a time. */
export function TextList({ locale, isReadOnly, textOf, onChange }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['texts', locale],
    queryFn: async () => (await api.listTexts({ locale })).texts,
  });
  const [chosen, setChosen] = useState<string>();
  // What was missing when the box was ticked stays in sight while it is typed.
  const [wanted, setWanted] = useState<ReadonlySet<string>>();
  const isMissing = ({ key, text }: Text): boolean => text === undefined && !textOf(key).trim();
  return (
    <Loaded query={query}>
      {(texts) => {
        const missing = texts.filter(isMissing);
        const groups = Map.groupBy(
          texts.filter(({ key }) => wanted?.has(key.join()) ?? true),
          groupOf,
        );
        const [shown = ''] = chosen !== undefined && groups.has(chosen) ? [chosen] : groups.keys();
        const choices = [...groups].map(([value, members]) => {
          const [name, count] = [titleOf(texts, value), members.filter(isMissing).length];
          return {
            value,
            label: count > 0 ? t('{name} ({count} missing)', { name, count }) : name,
          };
        });
        return (
          <Section
            title={t('Texts')}
            description={plural(
              missing.length,
              '{count} of {total} texts is missing.',
              '{count} of {total} texts are missing.',
              { total: texts.length },
            )}
            actions={
              <Checkbox
                checked={wanted !== undefined}
                onChange={(isOn) =>
                  setWanted(isOn ? new Set(missing.map(({ key }) => key.join())) : undefined)
                }
              >
                {t('Only what is missing')}
              </Checkbox>
            }
          >
            {groups.size > 0 && (
              <div className="card padded stack">
                <SelectField
                  label={t('Texts of')}
                  {...{ choices }}
                  value={shown}
                  onChange={setChosen}
                />
                <div className="fields">
                  {groups.get(shown)?.map((each) => (
                    <TextField
                      key={each.key.join()}
                      label={each.source}
                      hint={kindOf(each)}
                      lang={locale}
                      readOnly={isReadOnly}
                      placeholder={each.text}
                      value={textOf(each.key)}
                      onChange={(text) => onChange(each.key, text)}
                    />
                  ))}
                </div>
              </div>
            )}
          </Section>
        );
      }}
    </Loaded>
  );
}

/** An object's views and actions are translated with it. */
function groupOf({ key }: Text): string {
  return key.slice(0, 2).join(' ');
}

function titleOf(texts: readonly Text[], group: string): string {
  const own = texts.find(({ key }) => key.join(' ') === `${group} label`);
  if (own) return `${typeLabel(own.type)}: ${own.source}`;
  return humanize(group.split(' ').at(-1) ?? '');
}

function kindOf({ key, type }: Text): string {
  const steps = key.at(-2) === 'options' ? ['options'] : [key.at(-1), key.at(-3)];
  return steps.map((step = '') => memberOf(KINDS, step)).find(Boolean) ?? typeLabel(type);
}
