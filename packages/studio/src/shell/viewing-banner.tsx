import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { stopViewing, type Viewed } from '../server/this-window.js';
import { Button } from '../ui/button.js';
import { rich } from '../words/rich.js';
import { t } from '../words/t.js';

/** Says whose eyes this window looks through. It needs no answer of the server's, so the way back is always there. */
export function ViewingBanner({ viewed }: { viewed: Viewed }): ReactNode {
  return (
    <section className="viewing" aria-label={t('Viewing as another member')}>
      <Eye />
      <p className="clip">
        {rich('You are viewing as {name}. Nothing can be changed.', {
          name: <strong>{viewed.user.name}</strong>,
        })}
      </p>
      <Button onClick={stopViewing}>{t('Stop viewing')}</Button>
    </section>
  );
}
