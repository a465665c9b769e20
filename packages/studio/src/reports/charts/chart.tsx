import { useState, type ReactNode } from 'react';
import type { Plot } from '../figures/plot.js';
import { AxisChart } from './axis-chart.js';
import './charts.css';
import { MarkList } from './mark-list.js';
import { DrawingContext, type Spot } from './marks.js';
import { RoundChart } from './round-chart.js';

/** A picture for the eye and the pointer, with the same figures as a list for everyone else. */
export function Chart({ plot, title }: { plot: Plot; title: string }): ReactNode {
  const [focused, setFocused] = useState<Spot>();
  const isRound = plot.kind === 'pie' || plot.kind === 'donut';
  return (
    <div className="plot" data-kind={plot.kind}>
      <DrawingContext value={{ plot, title, focused }}>
        <div className="picture" aria-hidden tabIndex={-1}>
          {isRound ? <RoundChart plot={plot} /> : <AxisChart plot={plot} />}
        </div>
      </DrawingContext>
      <MarkList plot={plot} title={title} onFocus={setFocused} />
    </div>
  );
}
