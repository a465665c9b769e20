import { ApiError } from '@objectsmith/client';
import { fieldTraits, type Json, type JsonObject } from '@objectsmith/spec';
import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { usePlainWords } from '../server/plain-words.js';
import { fieldErrorsOf } from '../server/refusals.js';
import { asText, isObject } from '../text/json.js';
import { Failure } from '../ui/failure.js';
import { Field as Labelled } from '../ui/field.js';
import { Form } from '../ui/form.js';
import { t } from '../words/t.js';
import type { ValueProps } from './kinds/kind-view.js';
import { valueOf, type Field } from './model.js';

export interface FormSection {
  label?: string;
  fields: Field[];
  /** In a form it starts folded, unless a field in it is required or at fault. */
  isFolded?: boolean;
}

interface Props {
  sections: readonly FormSection[];
  values: JsonObject;
  onChange: (name: string, value: Json) => void;
  Control: ComponentType<ValueProps>;
  error: Error | null;
  /** Absent inside a dialog, which is a form itself. */
  onSubmit?: () => void;
  /** Nothing can be typed, since it would be lost. */
  isLocked?: boolean;
  /** The buttons. */
  children?: ReactNode;
}

/** A form made from fields. A refusal is shown beside the fields that it names, and the first gets the focus. */
export function FieldsForm({
  sections,
  values,
  onChange,
  Control,
  error,
  onSubmit,
  isLocked,
  children,
}: Props): ReactNode {
  const form = useRef<HTMLFormElement & HTMLDivElement>(null);
  useEffect(() => {
    const invalid = form.current?.querySelector<HTMLElement>('[aria-invalid], [data-invalid]');
    (invalid?.querySelector('input') ?? invalid)?.focus();
  }, [error]);

  const [errors, plain] = [fieldErrorsOf(error), usePlainWords()];
  const errorAt = ({ name, label }: Field): string | undefined => {
    const message = errors.get(name);
    return message && plain(message.replaceAll(`"${name}"`, () => label));
  };
  const shown = new Set(sections.flatMap(({ fields }) => fields.map(({ name }) => name)));
  const isAllShown = errors.size > 0 && [...errors.keys()].every((name) => shown.has(name));
  const content = (
    <>
      {sections.map(({ label, fields, isFolded }, at) => (
        <Card
          key={at}
          label={label}
          isOpen={
            isFolded
              ? fields.some(({ name, required }) => required === true || errors.has(name))
              : undefined
          }
        >
          <div className="fields">
            {fields.map((field) => (
              <Labelled
                key={field.name}
                label={field.label}
                required={field.required}
                wide={field.isWide}
                hint={hintFor(field, values)}
                error={errorAt(field)}
              >
                {(control) => (
                  <Control
                    field={field}
                    value={valueOf(values, field)}
                    onChange={(value) => onChange(field.name, value)}
                    {...control}
                  />
                )}
              </Labelled>
            ))}
          </div>
        </Card>
      ))}
      {!isAllShown && <Failure error={error} />}
      {children}
    </>
  );
  return onSubmit ? (
    <Form ref={form} inert={isLocked} onSubmit={onSubmit}>
      {content}
    </Form>
  ) : (
    <div ref={form} className="stack">
      {content}
    </div>
  );
}

/** Without a word, a field that the server fills would pass for empty, and a box for unticked. */
function hintFor(field: Field, values: JsonObject): string | undefined {
  const help = asText(field.inlineHelpText ?? field.helpText ?? field.description);
  const isFilled = hasComputedDefault(field) && !Object.hasOwn(values, field.name);
  return (
    `${help}${isFilled ? ` ${t('If you leave this, it is filled in for you.')}` : ''}`.trim() ||
    undefined
  );
}

function hasComputedDefault({ defaultValue }: Field): boolean {
  return isObject(defaultValue) && defaultValue.dialect === 'cel';
}

/** One section. With `isOpen` it can be folded. */
function Card({
  label,
  isOpen,
  children,
}: {
  label?: string;
  isOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  return isOpen === undefined ? (
    <section className="card padded stack" aria-label={label}>
      {label && <h2>{label}</h2>}
      {children}
    </section>
  ) : (
    <details className="card folded" open={isOpen}>
      <summary className="line">
        <h2 className="grow">{label}</h2>
      </summary>
      {children}
    </details>
  );
}

/** The refusal of values that lack what only a form view requires. The fields that the object requires are named with those. */
export function unanswered(sections: readonly FormSection[], values: JsonObject): Error | null {
  const missing = sections
    .flatMap(({ fields }) => fields)
    .filter((field) => {
      const value = valueOf(values, field);
      const isBlank = asText(value).trim() === '' || (Array.isArray(value) && value.length === 0);
      // The server fills in a default that is an expression.
      const isFilled = !Object.hasOwn(values, field.name) && field.defaultValue !== undefined;
      return (
        field.required &&
        field.isEditable &&
        !isFilled &&
        (isBlank || (field.isAsked && value === false))
      );
    });
  if (!missing.some(({ isAsked }) => isAsked)) return null;
  const fields = missing.map(({ name }) => ({
    field: name,
    message: t('{field} is required.', { field: `"${name}"` }),
  }));
  return new ApiError('VALIDATION_FAILED', 400, t('Some required fields are empty.'), { fields });
}

/** What a new record starts with. A default that is an expression is left to the server. */
export function defaultsOf(sections: readonly FormSection[]): JsonObject {
  const entries = sections
    .flatMap(({ fields }) => fields)
    .flatMap((field): [string, Json][] => {
      const { name, defaultValue, options = [], isList, isEditable } = field;
      if (!isEditable || hasComputedDefault(field)) return [];
      const marked = options.filter((option) => option.default).map(({ value }) => value);
      const unticked = fieldTraits(field).holds === 'boolean' && !isList ? false : undefined;
      const value = defaultValue ?? (isList && marked.length > 0 ? marked : marked[0]) ?? unticked;
      return value === undefined ? [] : [[name, value]];
    });
  return Object.fromEntries(entries);
}
