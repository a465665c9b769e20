import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { FigurePage } from './figure-pages.js';

/** A link to a dashboard or a report. */
export function PageTile({ page }: { page: FigurePage }): ReactNode {
  const { to, label, description, Icon } = page;
  return (
    <Link className="tile card" to={to} title={description}>
      <Icon />
      <span className="clip">
        <strong>{label}</strong>
        {description && <small>{description}</small>}
      </span>
    </Link>
  );
}
