import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode, type RefObject } from 'react';
import { t } from '../words/t.js';
import { Button } from './button.js';

interface Props {
  text: string;
  /** The control that shows the text. */
  source: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
}

/** Copies a text. Without a clipboard, as over plain HTTP, that is left selected. */
export function CopyButton({ text, source }: Props): ReactNode {
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === text;

  async function copy(): Promise<void> {
    source.current?.select();
    await navigator.clipboard.writeText(text);
    setCopied(text);
  }

  return (
    <Button icon={isCopied ? Check : Copy} onClick={() => void copy().catch(() => undefined)}>
      {isCopied ? t('Copied') : t('Copy')}
    </Button>
  );
}
