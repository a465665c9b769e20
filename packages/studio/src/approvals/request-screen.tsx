import type { ApprovalRequest, JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { FieldValue } from '../fields/field-value.js';
import { valueOf } from '../fields/model.js';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { asText, isObject } from '../text/json.js';
import { formatList } from '../text/lists.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { useParameter } from '../ui/use-parameter.js';
import { t } from '../words/t.js';
import { APPROVALS_KEY, subjectOf } from './approval-queries.js';
import { RequestButtons } from './request-buttons.js';
import { Trail } from './trail.js';

export function RequestScreen(): ReactNode {
  const [id, workspace] = [useParameter('id'), useWorkspace()];
  const query = useQuery({
    queryKey: [...APPROVALS_KEY, 'request', id],
    queryFn: () => Promise.all([client.approvals.get(id), client.approvals.trail(id)]),
  });
  return (
    <Loaded query={query}>
      {([request, actions]) => (
        <Page
          narrow
          title={subjectOf(request)}
          parent={{ label: t('Approvals'), to: '/approvals' }}
          actions={
            request.payload &&
            workspace.readable(request.object_name) && (
              <LinkButton to={addressOf.record(request.object_name, request.record_id)}>
                {t('Open the record')}
              </LinkButton>
            )
          }
        >
          <RequestButtons request={request} />
          {request.payload && <Payload request={request} record={request.payload} />}
          <Trail request={request} actions={actions} />
        </Page>
      )}
    </Loaded>
  );
}

function Payload({ request, record }: { request: ApprovalRequest; record: JsonObject }): ReactNode {
  const model = useWorkspace().model(request.object_name);
  // An approver without any permission on the object is not told what its fields are like.
  const values = model
    ? model.fields
        .filter(({ name }) => Object.hasOwn(record, name))
        .map((field) => ({
          ...field,
          shown: <FieldValue field={field} value={valueOf(record, field)} />,
        }))
    : Object.entries(request.payload_labels ?? {}).map(([name, label]) => {
        const members = [record[name] ?? []].flat();
        const texts = members.map((each) => asText(isObject(each) ? each.name : each));
        return { name, label, isWide: false, shown: formatList(texts) || '—' };
      });
  return (
    <section className="card padded stack" aria-label={request.object_label}>
      <h2>{request.object_label}</h2>
      <dl className="fields">
        {values.map(({ name, label, isWide, shown }) => (
          <div key={name} className="value" data-wide={isWide || undefined}>
            <dt>{label}</dt>
            <dd>{shown}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
