import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOfScope } from '../records/list/scope.js';
import type { Figure } from './figures/cube.js';

/** A figure, which leads to its records. */
export function FigureLink({ figure, title }: { figure: Figure; title: string }): ReactNode {
  const { scope, text } = figure;
  if (!scope) return <span className="muted">{text}</span>;
  return <Link to={addressOfScope(scope, title)}>{text}</Link>;
}
