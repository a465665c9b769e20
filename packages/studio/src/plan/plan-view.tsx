import type { Issue, Plan } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { RecordReference } from '../fields/record-reference.js';
import { useWorkspace } from '../session/workspace.js';
import { recordCount } from '../text/counts.js';
import { Badge } from '../ui/badge.js';
import { IssueList } from '../ui/issue-list.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { plural, t } from '../words/t.js';
import { describeAccess, describeRows, describeSeeds, STEPS } from './describe-step.js';
import { ItemChanges } from './item-changes.js';
import './plan.css';
import { SampleTable } from './sample-table.js';

/** With more items than this, their differences start folded. */
const UNFOLDED = 4;

const RUN_OUTCOMES = {
  finish: t('Finish as they began'),
  cancel: t('Are cancelled'),
  resume: t('Come back'),
};

interface Props {
  plan: Plan;
  editIn: string | undefined;
  /** New items start unfolded too, for a reader who did not write them. */
  unfoldsNew?: boolean;
  onLeave: () => void;
}

/** A plan, with what matters most first. */
export function PlanView({ plan, editIn, unfoldsNew = false, onLeave }: Props): ReactNode {
  const { items, drafts = [], storage, seeds = [], access, problems, warnings } = plan;
  const link = (issue: Issue, place: ReactNode): ReactNode =>
    editIn === undefined || issue.type === 'package' ? (
      place
    ) : (
      <Link to={addressOf.item(editIn, issue)} onClick={onLeave}>
        {place}
      </Link>
    );
  const { models } = useWorkspace();
  const record = ({ type, name, path }: Issue, id: string): ReactNode => {
    // The issue of an extension is about the records of the object that has its field.
    const field = path.split('.')[1] ?? '';
    const extended = models.find(
      ({ byName }) =>
        (byName.get(field) as { _extension?: string } | undefined)?._extension === name,
    );
    return <RecordReference object={type === 'object' ? name : (extended?.name ?? '')} id={id} />;
  };
  return (
    <>
      {problems.length > 0 && (
        <Notice
          tone="danger"
          title={plural(
            problems.length,
            '{count} problem to mend first',
            '{count} problems to mend first',
          )}
        >
          <IssueList issues={problems} link={link} record={record} />
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice
          tone="warning"
          title={plural(warnings.length, '{count} warning', '{count} warnings')}
        >
          <IssueList issues={warnings} link={link} record={record} />
        </Notice>
      )}
      <Lines title={t('Drafts to delete')} of={drafts}>
        {({ type, name }) => (
          <div className="line">
            <Badge tone="danger">{t('Discard')}</Badge>
            <code className="grow">{name}</code>
            <span className="muted">{type}</span>
          </div>
        )}
      </Lines>
      <Lines title={t('Items')} of={items}>
        {(item) => (
          <ItemChanges
            {...item}
            isOpen={items.length <= UNFOLDED && (unfoldsNew || item.action === 'update')}
          />
        )}
      </Lines>
      <Lines title={t('Storage')} of={storage}>
        {(step) => (
          <div className="line">
            <Badge tone={STEPS[step.action].tone}>{STEPS[step.action].label}</Badge>
            <span className="grow">
              <code>{[step.object, step.field].filter(Boolean).join('.')}</code>{' '}
              <span className="muted">{STEPS[step.action].note(step.from ?? '')}</span>
            </span>
            <span className={step.rows > 0 ? 'amount' : 'amount muted'}>{describeRows(step)}</span>
          </div>
        )}
      </Lines>
      {plan.samples && <SampleTable samples={plan.samples} />}
      <Lines title={t('Seeded records')} of={describeSeeds(seeds)}>
        {({ object, label, tone, note, rows }) => (
          <div className="line">
            <Badge tone={tone}>{label}</Badge>
            <span className="grow">
              <code>{object}</code> <span className="muted">{note}</span>
            </span>
            <span className="amount">{recordCount(rows)}</span>
          </div>
        )}
      </Lines>
      <Lines title={t('Waiting runs')} of={plan.runs ?? []}>
        {({ flow, waiting, outcome }) => (
          <div className="line">
            <Badge tone={outcome === 'cancel' ? 'danger' : 'neutral'}>
              {RUN_OUTCOMES[outcome]}
            </Badge>
            <code className="grow">{flow}</code>
            <span className="amount">{plural(waiting, '{count} run', '{count} runs')}</span>
          </div>
        )}
      </Lines>
      <Lines title={t('Access')} of={describeAccess(access)}>
        {({ kind, change, name, what, users, organizations }) => (
          <div className="line">
            <Badge tone={change === 'gain' ? 'accent' : 'warning'}>
              {change === 'gain' ? t('Gain') : t('Lose')}
            </Badge>
            <span className="grow">
              <code>{name}</code> <span className="muted">{what}</span>
            </span>
            <span className="amount">
              {kind === 'endpoint'
                ? t('Anyone, without signing in')
                : organizations > 1
                  ? plural(
                      users,
                      '{count} user in {organizations} organizations',
                      '{count} users in {organizations} organizations',
                      { organizations },
                    )
                  : plural(users, '{count} user', '{count} users')}
            </span>
          </div>
        )}
      </Lines>
      {problems.length === 0 && <p className="muted">{describeRest(plan)}</p>}
    </>
  );
}

/** Says what the plan leaves alone, so that a missing section is not a matter of doubt. */
function describeRest({ items, drafts = [], storage, seeds = [], access, revision }: Plan): string {
  return [
    items.length + storage.length + seeds.length === 0 &&
      (drafts.length > 0
        ? t('Nothing that is published changes.')
        : t('Nothing changes: this has been done already, or there is nothing to do.')),
    items.length > 0 && storage.length === 0 && t('No table or column changes.'),
    items.length > 0 && access.length === 0 && t('Nobody gains or loses access.'),
    t('Planned against revision {revision}.', { revision: String(revision) }),
  ]
    .filter(Boolean)
    .join(' ');
}

function Lines<Line>({
  title,
  of,
  children,
}: {
  title: string;
  of: readonly Line[];
  children: (line: Line) => ReactNode;
}): ReactNode {
  if (of.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="lines card">
        {of.map((line, at) => (
          <li key={at}>{children(line)}</li>
        ))}
      </ul>
    </Section>
  );
}
