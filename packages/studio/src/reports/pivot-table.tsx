import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { t } from '../words/t.js';
import { FigureLink } from './figure-link.js';
import type { Pivot, PivotRow } from './figures/pivot.js';

/** A long table shows about so many more figures at a time. */
const FIGURES = 2000;

export function PivotTable({ pivot, title }: { pivot: Pivot; title: string }): ReactNode {
  const { headings, across, measures, rows, total } = pivot;
  const step = Math.max(Math.floor(FIGURES / (across.length * measures.length)), 10);
  const [steps, setSteps] = useState(1);
  const shown = rows.slice(0, steps * step);
  const isGrid = across.length > 1;
  const hasTiers = isGrid && measures.length > 1;
  return (
    <div className="table pivot" role="group" aria-label={title} tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col" rowSpan={hasTiers ? 2 : 1}>
                {heading}
              </th>
            ))}
            {(isGrid ? across : measures).map((label, at) => (
              <th key={at} scope="col" colSpan={hasTiers ? measures.length : 1} data-kind="number">
                {label}
              </th>
            ))}
          </tr>
          {hasTiers && (
            <tr>
              {across
                .flatMap(() => measures)
                .map((label, at) => (
                  <th key={at} scope="col" data-kind="number">
                    {label}
                  </th>
                ))}
            </tr>
          )}
        </thead>
        <tbody>
          {shown.map((row, at) => (
            <Row key={at} row={row} title={title} />
          ))}
        </tbody>
        {total && (
          <tfoot>
            <Row row={total} title={title} />
          </tfoot>
        )}
      </table>
      {shown.length < rows.length && (
        <div className="row more">
          {t('{shown} of {all} rows. The total counts all.', {
            shown: shown.length,
            all: rows.length,
          })}
          <Button onClick={() => setSteps(steps + 1)}>{t('Show more')}</Button>
        </div>
      )}
    </div>
  );
}

function Row({ row, title }: { row: PivotRow; title: string }): ReactNode {
  return (
    <tr data-total={row.isTotal || undefined}>
      {row.labels.map((label, at) =>
        label ? (
          <th key={at} scope="row">
            {label}
          </th>
        ) : (
          <td key={at} />
        ),
      )}
      {row.figures().map((figure, at) => (
        <td key={at} data-kind="number">
          <FigureLink figure={figure} title={title} />
        </td>
      ))}
    </tr>
  );
}
