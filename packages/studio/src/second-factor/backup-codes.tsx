import { Download } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { CopyButton } from '../ui/copy-button.js';
import { download } from '../ui/download.js';
import { t } from '../words/t.js';
import './second-factor.css';

export const ABOUT_BACKUP_CODES = t(
  'If you lose your phone, each of these signs you in once. Keep them somewhere safe: they are not shown again.',
);

/** Backup codes, to copy or to save. */
export function BackupCodes({ codes }: { codes: readonly string[] }): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const text = codes.join('\n');
  const save = (): void => download('backup-codes.txt', new Blob([text], { type: 'text/plain' }));
  return (
    <>
      <textarea
        ref={area}
        className="mono backup-codes"
        aria-label={t('Backup codes')}
        rows={codes.length}
        readOnly
        value={text}
      />
      <div className="row">
        <CopyButton text={text} source={area} />
        <Button icon={Download} onClick={save}>
          {t('Download')}
        </Button>
      </div>
    </>
  );
}
