import type { ReportDefinition } from '@objectsmith/spec';
import { Fragment, type ReactNode } from 'react';
import { labelOf } from '../text/words.js';
import { t } from '../words/t.js';
import { FigureCard } from './figure-card.js';
import { partsOf } from './questions/report-questions.js';
import { useLiveFigures } from './use-live-figures.js';

/** Each table of a report, below its chart. */
export function ReportView({ report }: { report: ReportDefinition }): ReactNode {
  const parts = partsOf(report);
  useLiveFigures(parts.flatMap(({ table, chart }) => (chart ? [table, chart] : [table])));
  return (
    <div className="report stack">
      {parts.map(({ block, table, chart }, at) => {
        const title = labelOf({ label: block.label, name: block.name ?? report.name });
        const remark = report.type === 'joined' ? block.description : undefined;
        return (
          <Fragment key={at}>
            {chart && <FigureCard title={t('Chart of {name}', { name: title })} question={chart} />}
            <FigureCard title={title} remark={remark} question={table} />
          </Fragment>
        );
      })}
    </div>
  );
}
