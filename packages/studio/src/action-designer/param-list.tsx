import {
  FIELD_TYPES,
  fieldTraits,
  TEXT_FIELD,
  type ActionParam,
  type ObjectDefinition,
} from '@objectsmith/spec';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { textOf } from '../actions/looks.js';
import { OptionsEditor } from '../fields/kinds/options-editor.js';
import type { Model } from '../fields/model.js';
import { labelOf, nameFor } from '../text/words.js';
import { AddSelect } from '../ui/add-select.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { OrderedList } from '../ui/ordered-list.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t, translate } from '../words/t.js';

interface Props {
  params: readonly ActionParam[];
  model: Model | undefined;
  objects: readonly ObjectDefinition[];
  onChange: (params: ActionParam[]) => void;
}

const TYPES = FIELD_TYPES.flatMap((type) => {
  const { label, filledBy, isOwned } = fieldTraits({ type });
  return filledBy === 'writer' && !isOwned ? { value: type, label: translate(label) } : [];
});

/** What an action asks for: fields of its object, and params of its own. */
export function ParamList({ params, model, objects, onChange }: Props): ReactNode {
  const names = params.map(({ name, field = '' }) => name ?? field);
  const labelFor = ({ label, field = '', name = '' }: ActionParam): string =>
    textOf(label) || (model?.byName.get(field)?.label ?? name);
  return (
    <Section title={t('What it asks for')}>
      <OrderedList label={t('Params')} members={params} nameOf={labelFor} onChange={onChange}>
        {(param, change) => {
          const { field, type = TEXT_FIELD.type, options } = param;
          const set = (changes: Partial<ActionParam>): void => change({ ...param, ...changes });
          const needs = field === undefined && fieldTraits({ type }).needs;
          return (
            <div className="stack tight">
              {field === undefined ? (
                <div className="fields">
                  <TextField
                    label={t('Label')}
                    value={textOf(param.label)}
                    onChange={(label) => set({ label })}
                  />
                  <TextField
                    label={t('Name')}
                    code
                    required
                    value={param.name ?? ''}
                    onChange={(name) => set({ name })}
                  />
                  <SelectField
                    label={t('Type')}
                    choices={TYPES}
                    value={type}
                    onChange={(next) =>
                      set({ type: next, options: undefined, reference: undefined })
                    }
                  />
                  {needs === 'reference' && (
                    <SelectField
                      label={t('Object')}
                      none=""
                      choices={objects.map((each) => ({ value: each.name, label: labelOf(each) }))}
                      value={param.reference ?? ''}
                      onChange={(next) => set({ reference: next || undefined })}
                    />
                  )}
                  {needs === 'options' && (
                    <OptionsEditor
                      field={{ type, options }}
                      published={undefined}
                      set={(next) => set({ options: next.options })}
                    />
                  )}
                </div>
              ) : (
                <strong>{labelFor(param)}</strong>
              )}
              <Checkbox
                checked={param.required ?? model?.byName.get(field ?? '')?.required === true}
                onChange={(required) => set({ required })}
              >
                {t('Required')}
              </Checkbox>
            </div>
          );
        }}
      </OrderedList>
      <div className="row">
        <AddSelect
          label={t('Ask for a field')}
          choices={(model?.fields ?? [])
            .filter(({ name, isEditable }) => isEditable && !names.includes(name))
            .map(({ name, label }) => ({ value: name, label }))}
          onAdd={(field) => onChange([...params, { field }])}
        />
        <Button
          icon={Plus}
          onClick={() =>
            onChange([...params, { name: nameFor('', 'param', names), ...TEXT_FIELD }])
          }
        >
          {t('Ask for something else')}
        </Button>
      </div>
    </Section>
  );
}
