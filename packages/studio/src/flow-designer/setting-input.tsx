import type { Json, JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ExpressionField } from '../expressions/expression-input.js';
import type { Model } from '../fields/model.js';
import { FLOWS_QUERY } from '../flows/flows-query.js';
import { useContents } from '../packages/package-contents.js';
import { asText, isObject } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import type { Setting } from './node-types.js';
import { ChannelsInput, RecipientsInput, TemplateSelect } from './notice-inputs.js';
import { PairsInput } from './pairs-input.js';

interface Props {
  setting: Setting;
  config: JsonObject;
  models: readonly Model[];
  onChange: (value: Json | undefined) => void;
}

/** The input for one key of a step's config. */
export function SettingInput({
  setting: { key, label, input, hint, appliesTo },
  config,
  models,
  onChange,
}: Props): ReactNode {
  const value = config[key];
  if (appliesTo?.(config) === false) return null;
  const text = {
    label,
    hint,
    value: asText(value),
    onChange: (next: string) => onChange(next || undefined),
  };
  if (typeof input === 'object') {
    return (
      <SelectField
        {...text}
        none=""
        choices={Object.entries(input).map(([each, words]) => ({ value: each, label: words }))}
      />
    );
  }
  switch (input) {
    case 'object':
      return (
        <SelectField
          {...text}
          none=""
          choices={models.map((model) => ({ value: model.name, label: model.label }))}
        />
      );
    case 'flow':
      return <FlowSelect {...text} />;
    case 'emailTemplate':
      return <TemplateSelect {...text} />;
    case 'recipients':
      return <RecipientsInput {...{ label, hint, value, onChange }} />;
    case 'channels':
      return <ChannelsInput {...{ label, value, onChange }} />;
    case 'text':
      return <TextField {...text} code />;
    case 'secret':
      return (
        <TextField
          {...text}
          type="password"
          autoComplete="new-password"
          hint="It is stored apart and never shown. Leave it empty to keep the one there is."
        />
      );
    case 'template':
      return <ExpressionField {...text} isTemplate />;
    case 'flag':
      return (
        <Checkbox checked={value === true} onChange={(isSet) => onChange(isSet || undefined)}>
          {label}
        </Checkbox>
      );
    case 'filter':
    case 'fields':
    case 'pairs': {
      if (value !== undefined && !isObject(value)) return <ExpressionField {...text} isTemplate />;
      const model =
        input === 'filter' || input === 'fields'
          ? models.find(({ name }) => name === config.objectName)
          : undefined;
      if (!model && (input === 'filter' || input === 'fields')) return null;
      return (
        <PairsInput
          key={model?.name}
          {...{ label, model, onChange }}
          isFilter={input === 'filter'}
          isText={key === 'headers'}
          initial={value ?? {}}
        />
      );
    }
  }
}

function FlowSelect(props: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  const { data = [], error } = useQuery(FLOWS_QUERY);
  const drafts = useContents().entries.filter(
    ({ type, isPublished }) => type === 'flow' && !isPublished,
  );
  const choices = [...data, ...drafts].map((flow) => ({ value: flow.name, label: labelOf(flow) }));
  return <SelectField {...props} none="" error={error?.message} choices={choices} />;
}
