import { ChartColumn, CircleAlert, Download, Lock, Table2 } from 'lucide-react';
import { useId, useState, type CSSProperties, type ReactNode } from 'react';
import { plainWords, vocabularyOf } from '../server/plain-words.js';
import { hasCode, isSettled, messageOf } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { Button } from '../ui/button.js';
import { Contained } from '../ui/contained.js';
import { download } from '../ui/download.js';
import { Loading } from '../ui/loading.js';
import { Menu } from '../ui/menu.js';
import { t } from '../words/t.js';
import { FigureView } from './figure-view.js';
import type { Cube } from './figures/cube.js';
import { pivotOf } from './figures/pivot.js';
import { toCsv } from './figures/to-csv.js';
import type { Question } from './questions/question.js';
import './reports.css';
import { useSources, type Source } from './sources.js';
import { useCube } from './use-cube.js';

interface Props {
  title: string;
  question: Question;
  /** Until then it asks nothing. */
  isReady: boolean;
  /** Stands below the title. */
  remark?: string;
  style?: CSSProperties;
}

/** A widget, or a table or chart of a report. It asks its own question, so its failure is its own too. */
export function FigureCard({ title, question, isReady, remark, style }: Props): ReactNode {
  const [id, source] = [useId(), useSources()(question.dataset)];
  const [isTabulated, setTabulated] = useState(false);
  return (
    <section
      className="card figure-card"
      aria-labelledby={id}
      data-kind={question.kind}
      style={style}
    >
      <header>
        <h2 id={id}>{title}</h2>
        {remark && <small>{remark}</small>}
      </header>
      {source && question.selection.measures.length > 0 ? (
        <Contained
          key={JSON.stringify(question)}
          fallback={<p className="absent">{t('These figures cannot be shown.')}</p>}
        >
          {isReady ? (
            <Answered {...{ title, question, source, isTabulated, setTabulated }} />
          ) : (
            <Loading />
          )}
        </Contained>
      ) : (
        <p className="absent">{t('This needs a dataset and a measure.')}</p>
      )}
    </section>
  );
}

interface AnsweredProps extends Pick<Props, 'title' | 'question'> {
  source: Source;
  /** The reader wants a chart as a table. */
  isTabulated: boolean;
  setTabulated: (isTabulated: boolean) => void;
}

function Answered(props: AnsweredProps): ReactNode {
  const { title, question, source, isTabulated, setTabulated } = props;
  const workspace = useWorkspace();
  const { cube, error, retry } = useCube(source, question);
  if (error) return <Absence {...{ error, retry, source }} />;
  if (!cube) return <Loading />;
  const { kind } = question;
  function save(table: Cube): void {
    download(`${title}.csv`, new Blob([toCsv(pivotOf(table, question))], { type: 'text/csv' }));
  }
  return (
    <>
      {kind !== 'metric' && (
        <Menu
          label={t('Actions for {name}', { name: title })}
          className="button quiet"
          entries={[
            kind !== 'table' && {
              label: isTabulated ? t('Show as a chart') : t('Show as a table'),
              icon: isTabulated ? ChartColumn : Table2,
              onAction: () => setTabulated(!isTabulated),
            },
            workspace.may('allowExport', cube.answer.object) && {
              label: t('Export as CSV'),
              icon: Download,
              onAction: () => save(cube),
            },
          ]}
        />
      )}
      <FigureView
        cube={cube}
        title={title}
        question={isTabulated ? { ...question, kind: 'table' } : question}
      />
    </>
  );
}

interface AbsenceProps {
  error: Error;
  retry: () => void;
  source: Source;
}

/** Why there is no figure. Unlike a `Failure`, it does not pull the page to itself. */
function Absence({ error, retry, source: { model } }: AbsenceProps): ReactNode {
  const { models } = useWorkspace();
  if (hasCode(error, 'PERMISSION_DENIED')) {
    return (
      <p className="absent">
        <Lock />
        {t('You do not have access to these figures.')}
      </p>
    );
  }
  const message = messageOf(error);
  return (
    <div className="absent" role="status">
      <CircleAlert />
      {model ? plainWords(message, vocabularyOf(models, model)) : message}
      {!isSettled(error) && <Button onClick={retry}>{t('Try again')}</Button>}
    </div>
  );
}
