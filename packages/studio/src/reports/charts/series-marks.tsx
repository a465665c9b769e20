import type { ReactNode } from 'react';
import { Area, Bar, Line, type BarShapeProps, type DotItemDotProps } from 'recharts';
import type { Plot, Series } from '../figures/plot.js';
import { colourOf, Mark } from './marks.js';

/** Up to so many points are drawn large. */
const FEW = 16;

/** Whether the categories run down. */
export function liesFlat({ kind }: Plot): boolean {
  return kind === 'bar' || kind === 'funnel';
}

/** Whether the bars have their figures written beside them, in place of an axis. */
export function isLabelled(plot: Plot): boolean {
  return liesFlat(plot) && plot.series.length === 1;
}

/** The bars, the line or the area of one series. */
export function SeriesMarks({
  plot,
  series,
  at,
}: {
  plot: Plot;
  series: Series;
  at: number;
}): ReactNode {
  const { kind, categories, isStacked } = plot;
  const [colour, isEarlier] = [colourOf(series.colour), series.measure.role === 'compare'];
  const common = {
    dataKey: `figure${at}`,
    [liesFlat(plot) ? 'xAxisId' : 'yAxisId']: Number(series.isApart),
    isAnimationActive: false,
  };
  const stackId = isStacked ? 'all' : undefined;
  const opacity = isEarlier ? 0.4 : 1;

  function bar({ x, y, width, height, originalDataIndex: category }: BarShapeProps): ReactNode {
    // A bar below zero has a negative length.
    const [left, top] = [Math.min(x, x + width), Math.min(y, y + height)];
    const size = { width: Math.abs(width), height: Math.abs(height) };
    return (
      <Mark category={category} series={at}>
        <rect x={left} y={top} {...size} rx={isStacked ? 0 : 3} fill={colour} opacity={opacity} />
        {isLabelled(plot) && (
          <text x={left + size.width + 6} y={top + size.height / 2} dominantBaseline="central">
            {categories[category]?.figures[at]?.text}
          </text>
        )}
      </Mark>
    );
  }
  function dot({ cx, cy, index }: DotItemDotProps): ReactNode {
    const value = categories[index]?.figures[at]?.value ?? null;
    // In a stack, a zero would lie on the point of the series below.
    if (value === null || (isStacked && value === 0)) return null;
    return (
      <Mark category={index} series={at}>
        <circle
          cx={cx}
          cy={cy}
          r={categories.length > FEW ? 2.5 : 5}
          fill={colour}
          opacity={opacity}
        />
      </Mark>
    );
  }

  if (kind !== 'line' && kind !== 'area') {
    return <Bar {...common} stackId={stackId} shape={bar} maxBarSize={liesFlat(plot) ? 32 : 56} />;
  }
  const stroke = {
    stroke: colour,
    strokeWidth: 2,
    strokeOpacity: opacity,
    strokeDasharray: isEarlier ? '5 4' : undefined,
    dot,
    activeDot: false,
  };
  return kind === 'line' ? (
    <Line {...common} {...stroke} />
  ) : (
    <Area
      {...common}
      {...stroke}
      stackId={stackId}
      fill={colour}
      fillOpacity={isEarlier ? 0 : 0.18}
    />
  );
}
