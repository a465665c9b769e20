import { createContext, use, type ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOfScope } from '../../records/list/scope.js';
import { MOST_SERIES, type Plot } from '../figures/plot.js';

/** A bar, slice or point: its category, and its series. */
export interface Spot {
  category: number;
  series: number;
}

export interface Drawing {
  plot: Plot;
  title: string;
  /** The mark whose link has the focus. */
  focused: Spot | undefined;
}

export const DrawingContext = createContext<Drawing | undefined>(undefined);

export function colourOf(place: number): string {
  return `var(--series-${(place % MOST_SERIES) + 1})`;
}

function reveal(mark: Element | null): void {
  mark?.scrollIntoView({ block: 'nearest' });
}

/** Makes a shape lead to its records. The keyboard reaches those through `MarkList`. */
export function Mark({ category, series, children }: Spot & { children: ReactNode }): ReactNode {
  const drawing = use(DrawingContext);
  const scope = drawing?.plot.categories[category]?.figures[series]?.scope;
  const isFocused = drawing?.focused?.category === category && drawing.focused.series === series;
  return (
    <g className="mark" data-focused={isFocused || undefined} ref={isFocused ? reveal : undefined}>
      {scope ? (
        <Link to={addressOfScope(scope, drawing.title)} tabIndex={-1}>
          {children}
        </Link>
      ) : (
        children
      )}
    </g>
  );
}

export function Swatch({ colour, isFaint }: { colour: number; isFaint?: boolean }): ReactNode {
  return (
    <span className="swatch" style={{ background: colourOf(colour), opacity: isFaint ? 0.4 : 1 }} />
  );
}
