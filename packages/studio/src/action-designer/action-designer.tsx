import type { ActionDefinition, ActionLocation } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ICONS, textOf } from '../actions/looks.js';
import type { DesignerProps } from '../editors/designer-props.js';
import { fieldWords, USER_WORDS, WordsContext } from '../expressions/completions.js';
import { ExpressionField } from '../expressions/expression-input.js';
import { useObjects } from '../packages/use-objects.js';
import { listItems } from '../server/metadata-queries.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { humanize, labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { toggled } from '../ui/toggled.js';
import { t } from '../words/t.js';
import { ParamList } from './param-list.js';
import { TargetSettings } from './target-settings.js';

const LOCATIONS: [ActionLocation, string][] = [
  ['record_header', t('At the top of a record')],
  ['record_more', t('In a record’s menu')],
  ['record_section', t('Below a record’s fields')],
  ['list_item', t('On each row of a list')],
  ['list_toolbar', t('Above a list')],
  ['record_related', t('On each row of a related list')],
];

const VARIANTS = [
  { value: 'primary', label: t('Prominent') },
  { value: 'danger', label: t('Dangerous') },
  { value: 'ghost', label: t('Quiet') },
];

export function ActionDesigner({
  body,
  isReadOnly,
  onChange,
}: DesignerProps<ActionDefinition>): ReactNode {
  const { objectName = '', locations = [], requiredPermissions: needed = [] } = body;
  const workspace = useWorkspace();
  const declared = useQuery({ queryKey: ['capabilities'], queryFn: () => listItems('capability') });
  const capabilities = new Map([
    ...needed.map((name) => [name, name] as const),
    ...(declared.data ?? []).map((each) => [each.name, labelOf(each)] as const),
  ]);
  const set = (changes: Partial<ActionDefinition>): void => onChange({ ...body, ...changes });
  const text = (key: 'label' | 'confirmText' | 'successMessage', label: string): ReactNode => (
    <TextField
      label={label}
      value={textOf(body[key])}
      onChange={(next) => set({ [key]: next || undefined })}
    />
  );
  const condition = (key: 'visible' | 'disabled', label: string): ReactNode => {
    const value = body[key];
    return (
      <ExpressionField
        label={label}
        value={typeof value === 'boolean' ? String(value) : value}
        onChange={(next) => set({ [key]: next || undefined })}
      />
    );
  };
  return (
    <Loaded query={useObjects()}>
      {(objects) => {
        const model = workspace.designed(objects, objectName);
        return (
          <fieldset className="card padded stack" disabled={isReadOnly}>
            <div className="fields">
              {text('label', t('Label'))}
              <SelectField
                label={t('Object')}
                none={t('None: it is on the home page')}
                choices={objects.map((each) => ({ value: each.name, label: labelOf(each) }))}
                value={objectName}
                onChange={(next) => set({ objectName: next || undefined })}
              />
            </div>
            <TargetSettings action={body} objects={objects} set={set} />
            <ParamList
              params={body.params ?? []}
              model={model}
              objects={objects}
              onChange={(params) => set({ params })}
            />
            <Section
              title={t('Who gets it, and when')}
              description={t('The server holds scripts and flows to these too.')}
            >
              <WordsContext value={[...fieldWords(model, 'record.'), ...USER_WORDS]}>
                <div className="fields">
                  {condition('visible', t('Shown only if'))}
                  {condition('disabled', t('Disabled if'))}
                </div>
              </WordsContext>
              {[...capabilities].map(([name, label]) => (
                <Checkbox
                  key={name}
                  checked={needed.includes(name)}
                  onChange={(isIn) => set({ requiredPermissions: toggled(needed, name, isIn) })}
                >
                  {t('Takes the capability “{name}”', { name: label })}
                </Checkbox>
              ))}
            </Section>
            <Section title={t('Its button')}>
              <div className="fields">
                {LOCATIONS.map(([location, label]) => (
                  <Checkbox
                    key={location}
                    checked={locations.includes(location)}
                    onChange={(isIn) => set({ locations: toggled(locations, location, isIn) })}
                  >
                    {label}
                  </Checkbox>
                ))}
              </div>
              <div className="fields">
                <SelectField
                  label={t('Look')}
                  none={t('Plain')}
                  choices={VARIANTS}
                  value={asText(body.variant)}
                  onChange={(next) => set({ variant: next || undefined })}
                />
                <SelectField
                  label={t('Icon')}
                  none=""
                  choices={Object.keys(ICONS).map((value) => ({
                    value,
                    label: humanize(value.replaceAll('-', ' ')),
                  }))}
                  value={asText(body.icon)}
                  onChange={(next) => set({ icon: next || undefined })}
                />
                {text('confirmText', t('Question to confirm'))}
                {text('successMessage', t('Message when it is done'))}
              </div>
            </Section>
          </fieldset>
        );
      }}
    </Loaded>
  );
}
