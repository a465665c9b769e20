import type { JsonObject } from '@objectsmith/spec';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButtons, ActionMenu, ActionSection } from '../actions/action-buttons.js';
import { forRecord, useOffers } from '../actions/use-offers.js';
import { addressOf } from '../addresses.js';
import { useRecordApprovals } from '../approvals/approval-queries.js';
import { OpenRequests, RecordTrails } from '../approvals/record-approvals.js';
import { RecordHistory } from '../changes/record-history.js';
import { FieldValue } from '../fields/field-value.js';
import type { FormSection } from '../fields/fields-form.js';
import { idOf, titleOf, valueOf } from '../fields/model.js';
import { RunList } from '../flows/run-list.js';
import { useWorkspace } from '../session/workspace.js';
import { ShareButton } from '../sharing/share-button.js';
import { asText } from '../text/json.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
import { useLeave } from '../ui/use-leave.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { DeleteButton } from './delete-button.js';
import { useModel } from './object-layout.js';
import { RelatedLists } from './related-lists.js';
import { useAllowed } from './use-allowed.js';
import { useListLink } from './use-list-link.js';
import { sectionsOf } from './views.js';
import { WithRecord } from './with-record.js';

const STAMPS = [
  'organization_id',
  'owner_id',
  'created_at',
  'created_by',
  'updated_at',
  'updated_by',
  'id',
];

export function RecordScreen(): ReactNode {
  return <WithRecord>{(record) => <RecordPage record={record} />}</WithRecord>;
}

function RecordPage({ record }: { record: JsonObject }): ReactNode {
  const [workspace, model, leave] = [useWorkspace(), useModel(), useLeave()];
  const list = useListLink(model);
  const [id, title] = [idOf(record), titleOf(model, record)];
  const [search] = useSearchValues();
  const [isHistory, isRuns] = [search.has('history'), search.has('runs')];
  const offers = useOffers(model, [record]);
  const requests = useRecordApprovals(model.name, id);
  const isLocked = requests.some((request) => request.lock_record);
  const isTrail = search.has('approvals');
  const sections = sectionsOf(workspace, model);
  const [mayEdit, mayDelete] = [
    useAllowed(model, 'edit', [id]),
    useAllowed(model, 'delete', [id]),
  ].map(({ length }) => length > 0);
  return (
    <Page
      title={title}
      parent={list}
      actions={
        <>
          <ActionButtons offers={forRecord(offers, 'record_header', record)} />
          <ActionMenu title={title} offers={forRecord(offers, 'record_more', record)} />
          <ShareButton record={record} mayEdit={mayEdit === true} />
          {mayDelete && !isLocked && (
            <DeleteButton records={[record]} subject={title} onDeleted={() => leave(list.to)} />
          )}
          {mayEdit && !isLocked && (
            <LinkButton
              variant="primary"
              icon={Pencil}
              to={`${addressOf.record(model.name, id)}/edit`}
            >
              {t('Edit')}
            </LinkButton>
          )}
        </>
      }
    >
      <OpenRequests requests={requests} />
      <Tabs
        label={t('Record')}
        tabs={[
          {
            label: t('Details'),
            to: addressOf.record(model.name, id),
            isCurrent: !isHistory && !isRuns && !isTrail,
          },
          { label: t('History'), to: '?history', isCurrent: isHistory },
          workspace.holds('manage_metadata', 'manage_org_users') && {
            label: t('Flows'),
            to: '?runs',
            isCurrent: isRuns,
          },
          requests.length > 0 && { label: t('Approvals'), to: '?approvals', isCurrent: isTrail },
        ]}
      />
      <div className="record">
        <div className="stack">
          {isHistory ? (
            <RecordHistory id={id} />
          ) : isRuns ? (
            <RunList recordId={id} />
          ) : isTrail ? (
            <RecordTrails requests={requests} />
          ) : (
            <>
              {sections.map((section, at) => (
                <Values key={at} record={record} {...section} />
              ))}
              <ActionSection offers={forRecord(offers, 'record_section', record)} />
              <RelatedLists
                id={id}
                home={asText(record.organization_id)}
                mayEdit={mayEdit === true}
              />
            </>
          )}
        </div>
        <Values
          record={record}
          label={t('About this record')}
          fields={STAMPS.flatMap((name) => model.byName.get(name) ?? [])}
        />
      </div>
    </Page>
  );
}

function Values({ record, label, fields }: FormSection & { record: JsonObject }): ReactNode {
  if (fields.length === 0) return null;
  return (
    <section className="card padded stack" aria-label={label}>
      {label && <h2>{label}</h2>}
      <dl className="fields">
        {fields.map((field) => (
          <div key={field.name} className="value" data-wide={field.isWide || undefined}>
            <dt>{field.label}</dt>
            <dd>
              <FieldValue field={field} value={valueOf(record, field)} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
