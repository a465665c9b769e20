import {
  hasAddress,
  type ActionDefinition,
  type Body,
  type BodyCapability,
  type ObjectDefinition,
} from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FLOWS_QUERY } from '../flows/flows-query.js';
import { useContents } from '../packages/package-contents.js';
import { kindOfView } from '../records/views.js';
import { useWorkspace } from '../session/workspace.js';
import { labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Field } from '../ui/field.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { toggled } from '../ui/toggled.js';
import { t } from '../words/t.js';

interface Props {
  action: ActionDefinition;
  objects: readonly ObjectDefinition[];
  set: (changes: Partial<ActionDefinition>) => void;
}

const TYPES = [
  { value: 'script', label: t('Runs a script') },
  { value: 'flow', label: t('Starts a flow') },
  { value: 'form', label: t('Opens a form') },
  { value: 'url', label: t('Opens a link') },
  { value: 'api', label: t('Calls an endpoint of this server') },
] as const;

const METHODS = (['POST', 'PUT', 'PATCH', 'DELETE', 'GET'] as const).map((value) => ({
  value,
  label: value,
}));

const CAPABILITIES: [BodyCapability, string][] = [
  ['api.read', t('It may read records')],
  ['api.write', t('It may write records')],
];

/** What an action does: its type, and what that needs. */
export function TargetSettings({ action, objects, set }: Props): ReactNode {
  const { type = 'script', target = '' } = action;
  const [{ views }, { entries }, flows] = [useWorkspace(), useContents(), useQuery(FLOWS_QUERY)];
  const bound = { value: target, onChange: (next: string) => set({ target: next || undefined }) };
  const choicesOf = (
    items: readonly { name: string; label?: string }[],
  ): { value: string; label: string }[] =>
    [...new Map(items.map((item) => [item.name, labelOf(item)]))].map(([value, label]) => ({
      value,
      label,
    }));
  return (
    <Section title={t('What it does')}>
      <div className="fields">
        <SelectField
          label={t('Type')}
          choices={TYPES}
          value={type === 'modal' ? 'form' : type}
          onChange={(next) => set({ type: next, target: undefined, runAs: undefined })}
        />
        {type === 'flow' && (
          <SelectField
            label={t('Flow')}
            none=""
            choices={choicesOf([
              ...entries.filter((entry) => entry.type === 'flow'),
              ...(flows.data ?? []),
            ])}
            {...bound}
          />
        )}
        {(type === 'form' || type === 'modal') && (
          <SelectField
            label={t('Form')}
            none=""
            choices={choicesOf([
              ...views.filter((view) => kindOfView(view) === 'form'),
              ...objects,
            ])}
            {...bound}
          />
        )}
        {type === 'api' && (
          <SelectField
            label={t('Method')}
            choices={METHODS}
            value={action.method ?? 'POST'}
            onChange={(method) => set({ method })}
          />
        )}
        {hasAddress(type) && (
          <TextField
            label={t('Address')}
            code
            wide
            hint={t('It may hold values, such as {examples}.', {
              examples: '${recordId}, ${record.name}, ${param.note}',
            })}
            {...bound}
          />
        )}
        {type === 'script' && !action.body?.source && (
          <TextField
            label={t('Function')}
            code
            hint={t('A function of the app’s config, in place of code here.')}
            {...bound}
          />
        )}
      </div>
      {type === 'script' && <ScriptSettings action={action} set={set} />}
    </Section>
  );
}

function ScriptSettings({ action, set }: Omit<Props, 'objects'>): ReactNode {
  const body: Body = action.body ?? {
    language: 'js',
    source: '',
    capabilities: ['api.read', 'api.write'],
  };
  const { source, capabilities = [] } = body;
  return (
    <>
      <Field
        label={t('Code')}
        hint={t('JavaScript. It has {names}.', {
          names: 'ctx.recordId, ctx.record, ctx.user, ctx.api, input',
        })}
      >
        {(control) => (
          <textarea
            className="mono"
            rows={8}
            spellCheck={false}
            value={source}
            // Even an empty body would go before the function.
            onChange={({ target: { value } }) =>
              set({ body: value ? { ...body, source: value } : undefined })
            }
            {...control}
          />
        )}
      </Field>
      {action.body &&
        CAPABILITIES.map(([name, label]) => (
          <Checkbox
            key={name}
            checked={capabilities.includes(name)}
            onChange={(isIn) =>
              set({ body: { ...body, capabilities: toggled(capabilities, name, isIn) } })
            }
          >
            {label}
          </Checkbox>
        ))}
      <Checkbox
        checked={action.runAs === 'system'}
        onChange={(isOn) => set({ runAs: isOn ? 'system' : undefined })}
      >
        {t('It runs as the system, whatever its user’s own permissions')}
      </Checkbox>
    </>
  );
}
