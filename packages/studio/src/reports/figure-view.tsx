import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { Contained } from '../ui/contained.js';
import { Loading } from '../ui/loading.js';
import { t } from '../words/t.js';
import type { Cube } from './figures/cube.js';
import { pivotOf } from './figures/pivot.js';
import { plotOf } from './figures/plot.js';
import { Metric } from './metric.js';
import { PivotTable } from './pivot-table.js';
import type { Question } from './questions/question.js';

// The chart library is large, and metrics and tables do without it.
const Chart = lazy(async () => ({ default: (await import('./charts/chart.js')).Chart }));

interface Props {
  cube: Cube;
  question: Question;
  title: string;
}

/** An answer, as its question would have it shown, and what the reader has to know about it. */
export function FigureView(props: Props): ReactNode {
  const { cube, question } = props;
  const { fields, rows, total } = cube.answer;
  const isGrid = question.shape.columns.length > 0 && cube.measures.length === 1;
  const notes = [
    question.kind === 'table' &&
      isGrid &&
      t('Shown: {name}', { name: cube.measures[0]?.label ?? '' }),
    cube.isCut && t('The first {shown} of {all} groups.', { shown: rows.length, all: total }),
    cube.lacksPeriods &&
      t('There are too many periods to show the empty ones. Choose a shorter range.'),
    fields.some(({ isList }) => isList) &&
      t('A record counts in each of its groups, and once in a total.'),
    fields.some(({ mixesCurrencies }) => mixesCurrencies) &&
      t('A figure is left out where its records are in several currencies.'),
  ].filter((note) => typeof note === 'string');
  return (
    <>
      <Drawn {...props} />
      {notes.length > 0 && <small>{notes.join(' · ')}</small>}
    </>
  );
}

function Drawn({ cube, question, title }: Props): ReactNode {
  const { kind } = question;
  const hasGroups =
    cube.answer.rows.length > 0 || cube.answer.fields.some(({ periods }) => periods?.length);
  // A new answer comes with every change of the question, but for its kind and shape.
  const form = JSON.stringify([kind, question.shape]);
  const plot = useMemo(
    () => (kind === 'metric' || kind === 'table' ? undefined : plotOf(cube, kind, question)),
    [cube, form],
  );
  if (kind === 'metric') return <Metric cube={cube} title={title} />;
  if (!hasGroups) return <p className="absent">{t('No records to count.')}</p>;
  const table = <Tabulated {...{ cube, question, title }} />;
  if (!plot) return table;
  return (
    <Contained fallback={table}>
      <Suspense fallback={<Loading />}>
        <Chart plot={plot} title={title} />
      </Suspense>
    </Contained>
  );
}

function Tabulated({ cube, question, title }: Props): ReactNode {
  return <PivotTable pivot={pivotOf(cube, question)} title={title} />;
}
