import { memo, type ReactNode } from 'react';
import { Pie, PieChart, Sector, Tooltip, type PieSectorShapeProps } from 'recharts';
import { shareFormat } from '../figures/figure-format.js';
import type { Plot } from '../figures/plot.js';
import { colourOf, Mark, Swatch } from './marks.js';
import { Readout } from './readout.js';

const SHARE = shareFormat();

function slice(sector: PieSectorShapeProps, { categories }: Plot): ReactNode {
  const { cx, cy, innerRadius, outerRadius, startAngle, endAngle, index } = sector;
  return (
    <Mark category={index} series={0}>
      <Sector
        {...{ cx, cy, innerRadius, outerRadius, startAngle, endAngle }}
        fill={colourOf(categories[index]?.colour ?? index)}
        stroke="var(--surface)"
        strokeWidth={2}
      />
    </Mark>
  );
}

/** A pie or a donut, beside its figures and their shares. */
export const RoundChart = memo(function RoundChart({ plot }: { plot: Plot }): ReactNode {
  const data = plot.categories.map(({ label, colour, figures: [figure] }, category) => ({
    category,
    colour,
    label,
    text: figure?.text,
    value: Number(figure?.value),
  }));
  const whole = data.reduce((sum, { value }) => sum + value, 0);
  return (
    <>
      <PieChart responsive className="canvas" accessibilityLayer={false}>
        <Pie
          data={data}
          dataKey="value"
          nameKey="category"
          innerRadius={plot.kind === 'donut' ? '60%' : 0}
          outerRadius="100%"
          startAngle={90}
          endAngle={-270}
          shape={(sector: PieSectorShapeProps) => slice(sector, plot)}
          rootTabIndex={-1}
          isAnimationActive={false}
        />
        <Tooltip
          isAnimationActive={false}
          content={({ payload }) => <Readout plot={plot} category={Number(payload[0]?.name)} />}
        />
      </PieChart>
      <div className="shares">
        {data.map(({ category, colour = category, label, text, value }) => (
          <div key={category} className="key">
            <Swatch colour={colour} />
            <span className="clip">{label}</span>
            <strong>{text}</strong>
            <span className="muted">{SHARE.format(value / whole)}</span>
          </div>
        ))}
      </div>
    </>
  );
});
