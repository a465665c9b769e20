import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { accent: Info, good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

/** A message in a box. One that tells of a failure is scrolled into view, and announced by a screen reader. */
export function Notice({ tone = 'accent', title, action, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      className="notice"
      data-tone={tone}
      {...(tone === 'danger' && { role: 'alert', ref: reveal })}
    >
      <Icon />
      <div className="notice-text">
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  );
}
