import { fieldTraits, type ValidationDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { ExpressionField } from '../expressions/expression-input.js';
import type { Field, Model } from '../fields/model.js';
import { memberOf, parseObject, pretty, withMember } from '../text/json.js';
import { Checkbox } from '../ui/checkbox.js';
import { Field as Labelled } from '../ui/field.js';
import { ParsedInput } from '../ui/parsed-input.js';
import { SelectField } from '../ui/select-field.js';
import { Table } from '../ui/table.js';
import { TextField } from '../ui/text-field.js';
import { toggled } from '../ui/toggled.js';

type Rule = ValidationDefinition;

export const RULE_TYPES: Record<Rule['type'], string> = {
  script: 'Condition',
  cross_field: 'Condition',
  format: 'Form of a text',
  json_schema: 'JSON Schema',
  state_machine: 'Allowed moves',
  conditional: 'Only sometimes',
};

const BLANK = {
  script: { type: 'script', condition: '' },
  format: { type: 'format', field: '', format: 'email' },
  json_schema: { type: 'json_schema', field: '', schema: { type: 'object' } },
  state_machine: { type: 'state_machine', field: '', transitions: {} },
  conditional: { type: 'conditional', when: '', then: { type: 'script', condition: '' } },
} satisfies Record<string, Rule>;

const FORMATS = {
  email: 'An email address',
  url: 'A web address',
  phone: 'A phone number',
  json: 'JSON',
};

/** Whether enough of a rule is there to check it. */
export function isBegun(rule: Rule): boolean {
  if (rule.type === 'conditional') return rule.when !== '' && isBegun(rule.then);
  return ('field' in rule ? rule.field : rule.condition) !== '';
}

interface Props<Kind = Rule> {
  model: Model;
  rule: Kind;
  onChange: (rule: Rule) => void;
}

/** The kind of a rule, and what that kind asks for. */
export function RuleSettings({ model, rule, onChange }: Props): ReactNode {
  const { name, message, severity, active, events } = rule;
  return (
    <>
      <SelectField
        label="Kind"
        choices={(Object.keys(BLANK) as (keyof typeof BLANK)[]).map((value) => ({
          value,
          label: RULE_TYPES[value],
        }))}
        value={rule.type === 'cross_field' ? 'script' : rule.type}
        onChange={(type) => onChange({ name, message, severity, active, events, ...BLANK[type] })}
      />
      {'condition' in rule && (
        <ExpressionField
          label="It is broken when"
          required
          hint="Such as amount > 100 && approver == null. Start typing a field’s name."
          value={rule.condition}
          onChange={(condition) => onChange({ ...rule, condition })}
        />
      )}
      {rule.type === 'format' && <Format {...{ model, rule, onChange }} />}
      {rule.type === 'json_schema' && <Shape {...{ model, rule, onChange }} />}
      {rule.type === 'state_machine' && <Moves {...{ model, rule, onChange }} />}
      {rule.type === 'conditional' && (
        <>
          <ExpressionField
            label="It applies when"
            required
            value={rule.when}
            onChange={(when) => onChange({ ...rule, when })}
          />
          <div className="card padded stack">
            <RuleSettings
              model={model}
              rule={rule.then}
              onChange={(then) => onChange({ ...rule, then })}
            />
          </div>
        </>
      )}
    </>
  );
}

function FieldChoice({
  fields,
  value,
  onChange,
}: {
  fields: Field[];
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  return (
    <SelectField
      label="Field"
      required
      none=""
      choices={fields.map(({ name, label }) => ({ value: name, label }))}
      {...{ value, onChange }}
    />
  );
}

function Format({ model, rule, onChange }: Props<Extract<Rule, { type: 'format' }>>): ReactNode {
  return (
    <div className="fields">
      <FieldChoice
        fields={model.fields.filter((field) => fieldTraits(field).isText)}
        value={rule.field}
        onChange={(field) => onChange({ ...rule, field })}
      />
      <SelectField<keyof typeof FORMATS | ''>
        label="It must be"
        none="Like a pattern"
        choices={Object.entries(FORMATS).map(([value, label]) => ({
          value: value as keyof typeof FORMATS,
          label,
        }))}
        value={rule.format ?? ''}
        onChange={(format) => onChange({ ...rule, format: format || undefined, regex: undefined })}
      />
      {(rule.format === undefined || rule.regex !== undefined) && (
        <TextField
          label="Pattern"
          code
          wide
          required
          hint="A regular expression, such as ^[A-Z]{2}\d+$"
          value={rule.regex ?? ''}
          onChange={(regex) => onChange({ ...rule, regex })}
        />
      )}
    </div>
  );
}

function Shape({
  model,
  rule,
  onChange,
}: Props<Extract<Rule, { type: 'json_schema' }>>): ReactNode {
  return (
    <>
      <FieldChoice
        fields={model.fields.filter((field) => !field.isVirtual && !fieldTraits(field).isSecret)}
        value={rule.field}
        onChange={(field) => onChange({ ...rule, field })}
      />
      <Labelled label="Schema" required hint="The JSON Schema that its value must fit.">
        {(control) => (
          <ParsedInput
            rows={8}
            className="mono"
            initial={pretty(rule.schema)}
            onText={(text) =>
              onChange({ ...rule, schema: parseObject(text, 'The schema', 'metadata') })
            }
            {...control}
          />
        )}
      </Labelled>
    </>
  );
}

/** A grid of the options that a record may start with, and move to from each. */
function Moves({
  model,
  rule,
  onChange,
}: Props<Extract<Rule, { type: 'state_machine' }>>): ReactNode {
  const statesOf = (field: string): { value: string; label: string }[] =>
    (model.byName.get(field)?.options ?? []).map(({ value, label = value }) => ({ value, label }));
  const states = statesOf(rule.field);
  const targetsOf = (from: string | null): string[] =>
    from === null
      ? (rule.initialStates ?? states.map(({ value }) => value))
      : (memberOf(rule.transitions, from) ?? []);
  const set = (from: string | null, targets: string[]): void =>
    onChange(
      from === null
        ? { ...rule, initialStates: targets }
        : { ...rule, transitions: withMember(rule.transitions, from, targets) },
    );
  return (
    <>
      <FieldChoice
        fields={model.fields.filter(({ options, isList }) => options && !isList)}
        value={rule.field}
        onChange={(field) =>
          onChange({
            ...rule,
            field,
            initialStates: undefined,
            transitions: Object.fromEntries(statesOf(field).map(({ value }) => [value, []])),
          })
        }
      />
      <Table<{ value: string | null; label: string }>
        label="Allowed moves"
        rows={states.length > 0 ? [{ value: null, label: 'A new record' }, ...states] : []}
        keyOf={({ value }) => value ?? ''}
        columns={[
          { title: 'From', cell: ({ label }) => label },
          ...states.map((to) => ({
            title: `To ${to.label}`,
            kind: 'center' as const,
            cell: (from: { value: string | null; label: string }) =>
              from.value !== to.value && (
                <Checkbox
                  quiet
                  checked={targetsOf(from.value).includes(to.value)}
                  onChange={(isIn) =>
                    set(from.value, toggled(targetsOf(from.value), to.value, isIn))
                  }
                >
                  From {from.label} to {to.label}
                </Checkbox>
              ),
          })),
        ]}
      />
    </>
  );
}
