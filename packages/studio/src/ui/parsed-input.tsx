import type { ChangeEvent, InputHTMLAttributes, ReactNode } from 'react';

interface Props extends InputHTMLAttributes<HTMLInputElement | HTMLTextAreaElement> {
  initial: string;
  /** If it throws, the form cannot be sent, and the browser says why. */
  onText: (text: string) => void;
  /** Makes it a text area. */
  rows?: number;
}

/** An input that keeps its text as it is typed, whatever value that stands for. */
export function ParsedInput({ initial, onText, ...rest }: Props): ReactNode {
  function read({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
    try {
      onText(target.value);
      target.setCustomValidity('');
    } catch (error) {
      target.setCustomValidity((error as Error).message);
    }
  }
  const Tag = rest.rows === undefined ? 'input' : 'textarea';
  return <Tag defaultValue={initial} onChange={read} {...rest} />;
}
