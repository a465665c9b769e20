import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Props {
  title: string;
  /** The screen above this one. */
  parent?: { label: string; to: string };
  subtitle?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

/** A screen, with its heading and the title of its tab. */
export function Page({ title, parent, subtitle, actions, narrow, children }: Props): ReactNode {
  return (
    <div className={narrow ? 'page stack narrow' : 'page stack'}>
      <title>{`${title} · Studio`}</title>
      <header className="page-header">
        <div>
          <div className="page-title">
            {parent && (
              <>
                <Link to={parent.to}>{parent.label}</Link>
                <ChevronRight />
              </>
            )}
            <h1>{title}</h1>
          </div>
          {subtitle && <div className="row muted">{subtitle}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
