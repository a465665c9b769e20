import { Minus, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { LOCALE } from '../words/language.js';
import { t } from '../words/t.js';
import { FigureLink } from './figure-link.js';
import type { Cube, Figure } from './figures/cube.js';
import { shareFormat } from './figures/figure-format.js';

const CHANGE = shareFormat({
  signDisplay: 'exceptZero',
  maximumFractionDigits: 1,
});
const DAYS = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });

/** One figure for each measure, with how it has changed. */
export function Metric({ cube, title }: { cube: Cube; title: string }): ReactNode {
  const { measures, answer } = cube;
  const shown = measures.filter(({ role }) => role === 'measure');
  const { from, to } = answer.comparedWith ?? {};
  const days = from && to && DAYS.formatRange(new Date(from), new Date(to));
  return (
    <div className="metrics">
      {shown.map((measure) => {
        const figure = cube.figure([], measure);
        const earlier = measures.find(({ name }) => name === `${measure.name}__compare`);
        return (
          <div key={measure.name}>
            {shown.length > 1 && <small>{measure.label}</small>}
            <strong className="metric">
              <FigureLink figure={figure} title={shown.length > 1 ? measure.label : title} />
            </strong>
            {earlier && days && (
              <Change now={figure} before={cube.figure([], earlier)} days={days} />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** Whether more is better depends on the measure, so a change has no colour. */
function Change({ now, before, days }: { now: Figure; before: Figure; days: string }): ReactNode {
  const isKnown = now.value !== null && before.value !== null;
  const difference = isKnown ? Number(now.value) - Number(before.value) : NaN;
  const share = difference / Math.abs(Number(before.value));
  const Icon = difference > 0 ? TrendingUp : difference < 0 ? TrendingDown : Minus;
  return (
    <small className="change">
      {!Number.isNaN(difference) && <Icon />}
      {Number.isFinite(share) && <strong>{CHANGE.format(share)} </strong>}
      {t('from {figure} ({days})', { figure: before.text, days })}
    </small>
  );
}
