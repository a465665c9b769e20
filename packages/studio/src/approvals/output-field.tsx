import type { DecisionOutput, Json } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { HomeContext } from '../fields/home.js';
import { LookupPicker } from '../fields/lookup-picker.js';
import { TEAMS, UNITS, USERS } from '../fields/model.js';
import { lookupTo } from '../fields/record-field.js';
import { useWorkspace } from '../session/workspace.js';
import { asText, memberOf } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Field } from '../ui/field.js';
import { t } from '../words/t.js';

const PICKED = { user: USERS, team: TEAMS, department: UNITS };

interface Props {
  output: DecisionOutput;
  value: Json;
  onChange: (value: Json) => void;
}

/** The control for one of the values that go with an approval. */
export function OutputField({ output, value, onChange }: Props): ReactNode {
  const { key, type = 'text', multiple, required } = output;
  const [label, model] = [labelOf({ label: output.label, name: key }), memberOf(PICKED, type)];
  const { organization } = useWorkspace();
  const hint = multiple && !model ? t('One on each line.') : undefined;
  return (
    <HomeContext value={organization?.id}>
      <Field {...{ label, required, hint }}>
        {(control) =>
          model ? (
            <LookupPicker
              field={lookupTo(model.name, { label, required, multiple })}
              {...{ value, onChange }}
              {...control}
            />
          ) : multiple ? (
            <textarea
              rows={3}
              value={[value ?? []].flat().map(asText).join('\n')}
              onChange={(event) => onChange(event.target.value.split('\n'))}
              {...control}
            />
          ) : (
            <input
              autoComplete="off"
              value={asText(value)}
              onChange={(event) => onChange(event.target.value)}
              {...control}
            />
          )
        }
      </Field>
    </HomeContext>
  );
}
