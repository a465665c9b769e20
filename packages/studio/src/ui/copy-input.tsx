import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { t } from '../words/t.js';
import { Button } from './button.js';

/** Text to take elsewhere, with a button that copies it. */
export function CopyInput(props: ComponentProps<'input'> & { value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === props.value;
  async function copy(): Promise<void> {
    input.current?.select();
    await navigator.clipboard.writeText(props.value);
    setCopied(props.value);
  }
  return (
    <div className="row nowrap">
      <input ref={input} className="mono" readOnly {...props} />
      {/* Without a clipboard, as over plain HTTP, the text is left selected. */}
      <Button icon={isCopied ? Check : Copy} onClick={() => void copy().catch(() => undefined)}>
        {isCopied ? t('Copied') : t('Copy')}
      </Button>
    </div>
  );
}
