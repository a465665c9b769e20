import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { stopViewing, type Viewed } from '../server/this-window.js';
import { Button } from '../ui/button.js';

/** Says whose eyes this window looks through. It needs no answer of the server's, so the way back is always there. */
export function ViewingBanner({ viewed }: { viewed: Viewed }): ReactNode {
  return (
    <section className="viewing" aria-label="Viewing as another member">
      <Eye />
      <p className="clip">
        You are viewing as <strong>{viewed.user.name}</strong>. Nothing can be changed.
      </p>
      <Button onClick={stopViewing}>Stop viewing</Button>
    </section>
  );
}
