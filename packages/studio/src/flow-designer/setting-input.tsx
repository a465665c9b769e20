import type { Json, JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TEAM_KIND, UNIT_KIND } from '../chart/groups.js';
import { ExpressionField } from '../expressions/expression-input.js';
import { USERS, type Model } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { FLOWS_QUERY } from '../flows/flows-query.js';
import { useContents } from '../packages/package-contents.js';
import { messageOf } from '../server/refusals.js';
import { GroupField } from '../sharing/group-field.js';
import { PositionField } from '../sharing/recipient-fields.js';
import { asText, isObject } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Field } from '../ui/field.js';
import { NumberInput } from '../ui/number-input.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { DurationField } from './duration-field.js';
import { fromIso, toIso, UNIT_MS } from './durations.js';
import { ChannelsInput, RecipientsInput, TemplateSelect } from './notice-inputs.js';
import { PairsInput } from './pairs-input.js';
import type { Input } from './setting.js';

/** The objects that a flow may name, and the one whose records start it. */
export interface Models {
  all: readonly Model[];
  subject: Model | undefined;
}

interface Props {
  name: string;
  label: string;
  hint?: string | undefined;
  input: Exclude<Input, { kind: 'list' | 'group' }>;
  config: JsonObject;
  models: Models;
  onChange: (value: Json | undefined) => void;
}

/** The input for one key of a step's config. */
export function SettingInput(props: Props): ReactNode {
  const { name, label, hint, input, config, models, onChange } = props;
  const value = config[name];
  const number = typeof value === 'number' ? value : undefined;
  const bound = { value: asText(value), onChange: (next: string) => onChange(next || undefined) };
  const text = { label, hint, ...bound };
  if (typeof input === 'object') return <ChoiceField {...text} {...{ input, models }} />;
  switch (input) {
    case 'object': {
      const choices = models.all.map((model) => ({ value: model.name, label: model.label }));
      return <SelectField {...text} none="" choices={choices} />;
    }
    case 'flow':
      return <FlowSelect {...text} />;
    case 'emailTemplate':
      return <TemplateSelect {...text} />;
    case 'recipients':
      return <RecipientsInput {...{ label, hint, value, onChange }} />;
    case 'channels':
      return <ChannelsInput {...{ label, value, onChange }} />;
    case 'person':
      return <RecordField {...text} object={USERS.name} />;
    case 'position':
      return <PositionField {...text} required={false} />;
    case 'team':
    case 'unit':
      return <GroupField kind={input === 'team' ? TEAM_KIND : UNIT_KIND} {...bound} />;
    case 'words':
    case 'text':
      return <TextField {...text} code={input === 'text'} />;
    case 'secret':
      return (
        <TextField
          {...text}
          type="password"
          autoComplete="new-password"
          hint={t('It is stored apart and never shown. Leave it empty to keep the one there is.')}
        />
      );
    case 'template':
      return <ExpressionField {...text} isTemplate />;
    case 'condition':
      return <ExpressionField {...text} value={asText(isObject(value) ? value.source : value)} />;
    case 'flag':
    case 'flagOn': {
      const byDefault = input === 'flagOn';
      return (
        <Checkbox
          checked={(value ?? byDefault) === true}
          onChange={(isSet) => onChange(isSet === byDefault ? undefined : isSet)}
        >
          {label}
        </Checkbox>
      );
    }
    case 'count':
      return (
        <Field {...{ label, hint }}>
          {(control) => (
            <NumberInput {...{ ...control, onChange }} isWhole min={0} initial={number} />
          )}
        </Field>
      );
    case 'milliseconds':
    case 'hours': {
      const scale = input === 'hours' ? UNIT_MS.hours : 1;
      return (
        <DurationField
          {...{ label, hint }}
          initial={number && number * scale}
          onChange={(length) => onChange(length && length / scale)}
        />
      );
    }
    case 'isoDuration': {
      const initial = fromIso(bound.value);
      if (value !== undefined && initial === undefined) return <TextField {...text} code />;
      return (
        <DurationField
          {...{ label, hint, initial }}
          onChange={(length) => onChange(length === undefined ? length : toIso(length))}
        />
      );
    }
    case 'filter':
    case 'fields':
    case 'pairs': {
      if (value !== undefined && !isObject(value)) return <ExpressionField {...text} isTemplate />;
      const object = input === 'pairs' ? undefined : (config.objectName ?? config.object);
      const model = models.all.find((each) => each.name === object);
      if (!model && input !== 'pairs') return null;
      return (
        <PairsInput
          key={model?.name}
          {...{ label, model, onChange }}
          isFilter={input === 'filter'}
          isText={name === 'headers'}
          initial={value ?? {}}
        />
      );
    }
  }
}

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Without a stored value, the first choice is the default. */
function ChoiceField({
  input,
  models,
  ...text
}: TextProps & { input: Extract<Input, { kind: 'choice' | 'field' }>; models: Models }): ReactNode {
  const choices =
    input.kind === 'choice'
      ? Object.entries(input.choices).map(([value, label]) => ({ value, label }))
      : [
          { value: '', label: input.none ?? '' },
          ...[...(models.subject?.byName.values() ?? [])]
            .filter(input.fits)
            .map(({ name, label }) => ({ value: name, label })),
        ];
  const value = text.value || (choices[0]?.value ?? '');
  return <SelectField {...{ ...text, value, choices }} />;
}

function FlowSelect(props: TextProps): ReactNode {
  const { data = [], error } = useQuery(FLOWS_QUERY);
  const drafts = useContents().entries.filter(
    ({ type, isPublished }) => type === 'flow' && !isPublished,
  );
  const choices = [...data, ...drafts].map((flow) => ({ value: flow.name, label: labelOf(flow) }));
  return (
    <SelectField
      {...props}
      none=""
      error={error ? messageOf(error) : undefined}
      choices={choices}
    />
  );
}
