import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { RecordField } from '../fields/record-field.js';
import { useWorkspace } from '../session/workspace.js';
import { labelOf } from '../text/words.js';
import { DialogButton } from '../ui/dialog-button.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
import { useParameter } from '../ui/use-parameter.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { FLOWS_QUERY, TRIGGERS } from './flows-query.js';
import { RunDialog } from './run-dialog.js';
import { RunList } from './run-list.js';

const FILTERS = [
  { status: 'paused', label: t('Waiting'), empty: t('No run is waiting') },
  { status: 'failed', label: t('Failed'), empty: t('No run has failed') },
] as const;

export function RunsScreen(): ReactNode {
  const [name, workspace] = [useParameter('name'), useWorkspace()];
  const flow = useQuery(FLOWS_QUERY).data?.find((each) => each.name === name);
  const [search, setSearch] = useSearchValues();
  const filter = FILTERS.find(({ status }) => search.has(status));
  const recordId = search.get('record') ?? undefined;
  const ofRecord = recordId ? `record=${encodeURIComponent(recordId)}` : '';
  const [label, model] = [labelOf(flow ?? { name }), workspace.readable(flow?.object ?? '')];
  // One that is started for each of some records has no run without one.
  const isScheduled = flow?.trigger === 'schedule' && flow.object === undefined;
  return (
    <Page
      title={label}
      parent={{ label: t('Flows'), to: '/flows' }}
      subtitle={flow?.trigger && TRIGGERS[flow.trigger]}
      actions={
        <>
          {workspace.holds('manage_metadata') && flow?.packageId && !flow.removed && (
            <LinkButton to={addressOf.item(flow.packageId, { type: 'flow', name })}>
              {t('Definition')}
            </LinkButton>
          )}
          {flow?.mayStart && (flow.trigger === 'manual' || isScheduled) && (
            <DialogButton
              variant="primary"
              icon={Play}
              dialog={(close) => (
                <RunDialog name={name} label={label} takesInput={!isScheduled} onClose={close} />
              )}
            >
              {isScheduled ? t('Start now') : t('verb::Run')}
            </DialogButton>
          )}
        </>
      }
    >
      <Tabs
        label={t('Runs')}
        tabs={[
          { label: t('All runs'), to: `${addressOf.flow(name)}?${ofRecord}`, isCurrent: !filter },
          ...FILTERS.map((each) => ({
            label: each.label,
            to: `?${[each.status, ofRecord].filter(Boolean).join('&')}`,
            isCurrent: each === filter,
          })),
        ]}
      />
      {model && (
        <div className="fields">
          <RecordField
            label={t('Only the runs for')}
            object={model.name}
            value={recordId ?? ''}
            onChange={(record) => setSearch({ record })}
          />
        </div>
      )}
      <RunList flow={name} recordId={recordId} status={filter?.status} empty={filter?.empty} />
    </Page>
  );
}
