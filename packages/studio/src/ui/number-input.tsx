import type { ComponentProps, ReactNode } from 'react';
import { NOTATION, readNumber } from '../text/numbers.js';
import { LOCALE } from '../words/language.js';
import { t } from '../words/t.js';
import { ParsedInput } from './parsed-input.js';

type Parsed = ComponentProps<typeof ParsedInput>;

interface Props extends Omit<Parsed, 'initial' | 'onText' | 'onChange' | 'min'> {
  initial: number | undefined;
  /** Gets nothing while the text is empty, or no number. */
  onChange: (value: number | undefined) => void;
  min?: number;
  isWhole?: boolean;
  /** A phone may then offer a keypad without a minus. */
  isUnsigned?: boolean;
}

/** An input for a number in the reader's locale. The browser's own drops the marks that it does not expect. */
export function NumberInput({
  initial,
  onChange,
  min,
  isWhole,
  isUnsigned = min !== undefined && min >= 0,
  ...rest
}: Props): ReactNode {
  function check(value: number): number {
    if (isWhole && !Number.isInteger(value)) throw new Error(t('Type a whole number.'));
    if (min !== undefined && value < min) throw new Error(t('Type {min} or more.', { min }));
    return value;
  }
  function take(text: string): void {
    let value: number | undefined;
    try {
      if (text.trim() !== '') value = check(readNumber(text));
    } finally {
      // Outside a form nothing holds back a save, and the "1" on the way to "1x" must not be what is saved.
      onChange(value);
    }
  }
  // An iPhone's keypad has no minus, and only the decimal mark of its own language.
  const fitsKeypad = isUnsigned && LOCALE === navigator.language;
  return (
    <ParsedInput
      className="number"
      autoComplete="off"
      inputMode={fitsKeypad ? 'decimal' : undefined}
      initial={initial === undefined ? '' : NOTATION.write(initial)}
      onText={take}
      {...rest}
    />
  );
}
