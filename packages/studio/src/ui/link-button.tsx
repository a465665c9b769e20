import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

interface Props extends LinkProps {
  variant?: 'primary' | 'quiet';
  icon?: LucideIcon;
}

/** A link that looks like a button. */
export function LinkButton({ variant, icon: Icon, children, ...rest }: Props): ReactNode {
  return (
    <Link className="button" data-variant={variant} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
