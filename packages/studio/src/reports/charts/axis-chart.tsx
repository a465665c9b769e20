import { memo, type ReactNode } from 'react';
import { CartesianGrid, ComposedChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { Plot } from '../figures/plot.js';
import { Swatch } from './marks.js';
import { Readout } from './readout.js';
import { isLabelled, liesFlat, SeriesMarks } from './series-marks.js';

const PLAIN = { axisLine: false, tickLine: false };
const AXIS_TYPES = { names: 'category', scale: 'number' } as const;

/** Without ticks to round to, the longest bar takes all the room. */
const TIGHT = [(least: number) => Math.min(least, 0), (most: number) => Math.max(most, 0)] as const;
/** About the width of a digit, and the height that a label and a bar need. */
const [DIGIT_PX, LINE_PX, BAR_PX] = [7.5, 20, 12];

/** Bars, columns, lines, areas, and a funnel, which is bars around a middle line. */
export const AxisChart = memo(function AxisChart({ plot }: { plot: Plot }): ReactNode {
  const { kind, series, categories } = plot;
  const isFlat = liesFlat(plot);
  const data = categories.map(({ figures }, category) => ({
    category,
    ...Object.fromEntries(
      figures.map(({ value }, at): [string, number | number[] | null] => {
        const size = Number(value);
        return [
          `figure${at}`,
          kind === 'funnel' ? [-size / 2, size / 2] : value === null ? null : size,
        ];
      }),
    ),
  }));
  const all = categories.flatMap(({ figures }) => figures);
  const room = isLabelled(plot) ? Math.max(...all.map(({ text }) => text.length)) * DIGIT_PX : 0;

  const bandPx = Math.max(LINE_PX, plot.isStacked ? 0 : series.length * BAR_PX);

  const names = {
    ...PLAIN,
    type: AXIS_TYPES.names,
    dataKey: 'category',
    tickFormatter(category: number) {
      const label = categories[category]?.label ?? '';
      // Long names often differ only at their end.
      return label.replace(/^(.{15}).{2,}(.{8})$/su, '$1…$2');
    },
  } as const;
  const scales = [false, true].flatMap((isApart) => {
    const first = series.find((each) => each.isApart === isApart)?.measure;
    if (!first) return [];
    const scale = {
      ...PLAIN,
      type: AXIS_TYPES.scale,
      hide: isLabelled(plot),
      domain: isLabelled(plot) ? TIGHT : undefined,
      allowDecimals: all.some(({ value }) => !Number.isInteger(Number(value))),
      tickFormatter: first.write.brief,
    } as const;
    const id = Number(isApart);
    return isFlat ? (
      <XAxis key={id} xAxisId={id} orientation={isApart ? 'top' : 'bottom'} {...scale} />
    ) : (
      <YAxis
        key={id}
        yAxisId={id}
        orientation={isApart ? 'right' : 'left'}
        width="auto"
        {...scale}
      />
    );
  });

  return (
    <>
      <ComposedChart
        responsive
        className="canvas"
        style={{ minHeight: isFlat ? categories.length * bandPx : undefined }}
        data={data}
        layout={isFlat ? 'vertical' : 'horizontal'}
        stackOffset={kind === 'area' ? 'none' : 'sign'}
        margin={{ top: 10, right: room + 12, bottom: 0, left: 0 }}
        barCategoryGap={kind === 'funnel' ? 2 : '18%'}
        accessibilityLayer={false}
      >
        {!isLabelled(plot) && (
          <CartesianGrid stroke="var(--line)" horizontal={!isFlat} vertical={isFlat} />
        )}
        {isFlat ? (
          <YAxis {...names} width="auto" interval={0} />
        ) : (
          <XAxis {...names} scale="band" minTickGap={12} />
        )}
        {scales}
        <Tooltip
          isAnimationActive={false}
          filterNull={false}
          cursor={{ stroke: 'var(--strong-line)' }}
          content={({ label }) => <Readout plot={plot} category={Number(label)} />}
        />
        {series.map((each, at) => (
          <SeriesMarks key={at} plot={plot} series={each} at={at} />
        ))}
      </ComposedChart>
      {series.length > 1 && (
        <div className="legend">
          {series.map(({ label, colour, measure }, at) => (
            <span key={at} className="key">
              <Swatch colour={colour} isFaint={measure.role === 'compare'} />
              {label}
            </span>
          ))}
        </div>
      )}
    </>
  );
});
