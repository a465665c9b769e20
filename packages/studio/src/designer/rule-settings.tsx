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
import { t } from '../words/t.js';

type Rule = ValidationDefinition;

export const RULE_TYPES: Record<Rule['type'], string> = {
  script: t('Condition'),
  cross_field: t('Condition'),
  format: t('Form of a text'),
  json_schema: t('JSON Schema'),
  state_machine: t('Allowed moves'),
  conditional: t('Only sometimes'),
};

const BLANK = {
  script: { type: 'script', condition: '' },
  format: { type: 'format', field: '', format: 'email' },
  json_schema: { type: 'json_schema', field: '', schema: { type: 'object' } },
  state_machine: { type: 'state_machine', field: '', transitions: {} },
  conditional: { type: 'conditional', when: '', then: { type: 'script', condition: '' } },
} satisfies Record<string, Rule>;

const FORMATS = {
  email: t('An email address'),
  url: t('A web address'),
  phone: t('A phone number'),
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
        label={t('Kind')}
        choices={(Object.keys(BLANK) as (keyof typeof BLANK)[]).map((value) => ({
          value,
          label: RULE_TYPES[value],
        }))}
        value={rule.type === 'cross_field' ? 'script' : rule.type}
        onChange={(type) => onChange({ name, message, severity, active, events, ...BLANK[type] })}
      />
      {'condition' in rule && (
        <ExpressionField
          label={t('It is broken when')}
          required
          hint={t('Such as amount > 100 && approver == null. Start typing a field’s name.')}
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
            label={t('It applies when')}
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
      label={t('Field')}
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
        label={t('It must be')}
        none={t('Like a pattern')}
        choices={Object.entries(FORMATS).map(([value, label]) => ({
          value: value as keyof typeof FORMATS,
          label,
        }))}
        value={rule.format ?? ''}
        onChange={(format) => onChange({ ...rule, format: format || undefined, regex: undefined })}
      />
      {(rule.format === undefined || rule.regex !== undefined) && (
        <TextField
          label={t('Pattern')}
          code
          wide
          required
          hint={t('A regular expression, such as {example}', { example: '^[A-Z]{2}\\d+$' })}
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
      <Labelled label={t('Schema')} required hint={t('The JSON Schema that its value must fit.')}>
        {(control) => (
          <ParsedInput
            rows={8}
            className="mono"
            initial={pretty(rule.schema)}
            onText={(text) =>
              onChange({ ...rule, schema: parseObject(text, t('The schema'), 'metadata') })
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
        label={t('Allowed moves')}
        rows={states.length > 0 ? [{ value: null, label: t('A new record') }, ...states] : []}
        keyOf={({ value }) => value ?? ''}
        columns={[
          { title: t('From'), cell: ({ label }) => label },
          ...states.map((to) => ({
            title: t('To {to}', { to: to.label }),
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
                  {t('From {from} to {to}', { from: from.label, to: to.label })}
                </Checkbox>
              ),
          })),
        ]}
      />
    </>
  );
}
