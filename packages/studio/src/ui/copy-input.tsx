import { useRef, type ComponentProps, type ReactNode } from 'react';
import { CopyButton } from './copy-button.js';

/** Text to take elsewhere, with a button that copies it. */
export function CopyInput(props: ComponentProps<'input'> & { value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="row nowrap">
      <input ref={input} className="mono" readOnly {...props} />
      <CopyButton text={props.value} source={input} />
    </div>
  );
}
