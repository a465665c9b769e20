import { Check, Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { t } from '../words/t.js';
import { Button } from './button.js';
import { Dialog } from './dialog.js';

interface Props {
  title: string;
  description: string;
  secret: string;
  onClose: () => void;
}

/** Shows something that the server will not show again. */
export function SecretDialog({ secret, ...dialog }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    input.current?.select();
    await navigator.clipboard.writeText(secret);
    setCopied(true);
  }
  return (
    <Dialog closeLabel={t('Done')} {...dialog}>
      <div className="row nowrap">
        <input ref={input} className="mono" aria-label={dialog.title} readOnly value={secret} />
        {/* Without a clipboard, as over plain HTTP, the text is left selected. */}
        <Button icon={isCopied ? Check : Copy} onClick={() => void copy().catch(() => undefined)}>
          {isCopied ? t('Copied') : t('Copy')}
        </Button>
      </div>
    </Dialog>
  );
}
