import { X } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  removeLabel: string;
  onRemove: () => void;
  children: ReactNode;
}

/** Something chosen, which can be taken out again. */
export function Chip({ removeLabel, onRemove, children }: Props): ReactNode {
  return (
    <span className="chip">
      <span className="clip">{children}</span>
      <button type="button" aria-label={removeLabel} onClick={onRemove}>
        <X />
      </button>
    </span>
  );
}
