import type { ReactNode } from 'react';
import type { Plot } from '../figures/plot.js';
import { Swatch } from './marks.js';

/** The figures of the category that the pointer is on. */
export function Readout({ plot, category }: { plot: Plot; category: number }): ReactNode {
  const { label, figures = [] } = plot.categories[category] ?? {};
  if (figures.length === 0) return null;
  return (
    <div className="readout">
      <strong>{label}</strong>
      {plot.series.map(({ label: name, colour, measure }, at) => (
        <div key={at} className="key">
          {plot.series.length > 1 && (
            <Swatch colour={colour} isFaint={measure.role === 'compare'} />
          )}
          <span className="clip">{name}</span>
          <strong>{figures[at]?.text}</strong>
        </div>
      ))}
    </div>
  );
}
