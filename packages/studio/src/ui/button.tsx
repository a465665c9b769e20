import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  variant?: 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
  /** The button keeps its focus, and ignores presses. */
  busy?: boolean;
}

/** A button with only an icon needs an `aria-label`, which is its tooltip too. */
export function Button({
  variant,
  icon: Icon,
  busy,
  children,
  onClick,
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      className="button"
      data-variant={variant}
      data-icon-only={children === undefined || undefined}
      title={children === undefined ? rest['aria-label'] : undefined}
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
