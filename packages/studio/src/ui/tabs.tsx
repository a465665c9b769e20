import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Props {
  label: string;
  tabs: readonly ({ label: string; to: string; isCurrent: boolean } | false)[];
  /** Small buttons side by side, in place of a ruled row. */
  compact?: boolean;
}

/** Links to sibling screens. */
export function Tabs({ label, tabs, compact }: Props): ReactNode {
  return (
    <nav className={compact ? 'segments' : 'tabs'} aria-label={label}>
      {tabs.map(
        (tab) =>
          tab && (
            <Link key={tab.to} to={tab.to} aria-current={tab.isCurrent ? 'page' : undefined}>
              {tab.label}
            </Link>
          ),
      )}
    </nav>
  );
}
