import type { ExpressionInput as Stored } from '@objectsmith/spec';
import {
  use,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { Field, type FieldProps } from '../ui/field.js';
import { t } from '../words/t.js';
import { completionsAt, WordsContext, type Word } from './completions.js';
import './expressions.css';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  value: string;
  onChange: (text: string) => void;
  /** It is text, with expressions in braces. */
  isTemplate?: boolean;
}

/** The input for an expression, which offers to finish the names in it. */
export function ExpressionInput({
  value,
  onChange,
  isTemplate = false,
  ...rest
}: Props): ReactNode {
  const [words, listId, input] = [use(WordsContext), useId(), useRef<HTMLInputElement>(null)];
  /** Where the user is typing, for as long as the offers are open. */
  const [caret, setCaret] = useState<number>();
  const [active, setActive] = useState(0);
  const { start, matches } = completionsAt(value.slice(0, caret ?? 0), words, isTemplate);

  function take({ name }: Word): void {
    const after = value.slice(caret).replace(/^\w+/, '');
    flushSync(() => {
      onChange(
        value.slice(0, start) + name + (isTemplate && !/^[^{]*\}/.test(after) ? '}' : '') + after,
      );
      setCaret(undefined);
    });
    input.current?.setSelectionRange(start + name.length, start + name.length);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const [{ key }, word] = [event, matches[active]];
    if (!word) return;
    if (key === 'Enter' || key === 'Tab') take(word);
    else if (key === 'ArrowDown') setActive((active + 1) % matches.length);
    else if (key === 'ArrowUp') setActive((active + matches.length - 1) % matches.length);
    else if (key === 'Escape') setCaret(undefined);
    else {
      if (key.startsWith('Arrow')) setCaret(undefined);
      return;
    }
    // The form around it must not be sent, nor its dialog closed.
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <div className="completing">
      <input
        ref={input}
        className="mono"
        role="combobox"
        autoComplete="off"
        spellCheck={false}
        aria-autocomplete="list"
        aria-expanded={matches.length > 0}
        aria-controls={listId}
        aria-activedescendant={matches[active] && `${listId}-${active}`}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          setCaret(target.selectionStart ?? undefined);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setCaret(undefined)}
        {...rest}
      />
      <ul
        id={listId}
        className="popover choices"
        role="listbox"
        aria-label={t('Names')}
        hidden={matches.length === 0}
      >
        {matches.map((word, at) => (
          <li
            key={word.name}
            id={`${listId}-${at}`}
            className="choice"
            role="option"
            aria-selected={at === active}
            data-focused={at === active || undefined}
            onMouseDown={(event) => {
              event.preventDefault();
              take(word);
            }}
          >
            <code>{word.name}</code> <span className="muted clip">{word.label}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The same with a label, for an expression in either of its stored forms. */
export function ExpressionField({
  value = '',
  onChange,
  isTemplate,
  ...field
}: FieldProps & Pick<Props, 'onChange' | 'isTemplate'> & { value: Stored | undefined }): ReactNode {
  return (
    <Field wide {...field}>
      {(control) => (
        <ExpressionInput
          value={typeof value === 'string' ? value : value.source}
          required={field.required}
          {...{ onChange, isTemplate, ...control }}
        />
      )}
    </Field>
  );
}
