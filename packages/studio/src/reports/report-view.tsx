import type { ReportDefinition } from '@objectsmith/spec';
import { Fragment, type ReactNode } from 'react';
import { labelOf } from '../text/words.js';
import { t } from '../words/t.js';
import { FigureCard } from './figure-card.js';
import type { Question } from './questions/question.js';
import { partsOf } from './questions/report-questions.js';
import { fieldIn, useSources, type Source } from './sources.js';
import { useLiveFigures } from './use-live-figures.js';

/** Each table of a report, below its chart. */
export function ReportView({ report }: { report: ReportDefinition }): ReactNode {
  const [parts, sourceOf] = [partsOf(report), useSources()];
  const isReady = useLiveFigures(
    parts.flatMap(({ table, chart }) => (chart ? [table, chart] : [table])),
  );
  return (
    <div className="report stack">
      {parts.map(({ block, table, chart }, at) => {
        const title = labelOf({ label: block.label, name: block.name ?? report.name });
        const remark = report.type === 'joined' ? block.description : undefined;
        return (
          <Fragment key={at}>
            {chart && (
              <FigureCard
                title={titleOfChart(chart, sourceOf(chart.dataset))}
                question={chart}
                isReady={isReady}
              />
            )}
            <FigureCard title={title} remark={remark} question={table} isReady={isReady} />
          </Fragment>
        );
      })}
    </div>
  );
}

function titleOfChart({ selection, shape }: Question, source: Source | undefined): string {
  const { measures = [], dimensions = [] } = source?.dataset ?? {};
  const measure = measures.find(({ name }) => name === selection.measures[0]);
  const dimension = dimensions.find(({ name }) => name === shape.rows[0]);
  if (!measure || !dimension) return t('Chart');
  const label = dimension.label ?? fieldIn(source, dimension.field)?.label;
  return t('{measure} by {dimension}', {
    measure: labelOf(measure),
    dimension: labelOf({ ...dimension, label }),
  });
}
