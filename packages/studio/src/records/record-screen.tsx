import type { JsonObject } from '@objectsmith/spec';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { FieldValue } from '../fields/field-value.js';
import type { FormSection } from '../fields/fields-form.js';
import { idOf, titleOf, valueOf } from '../fields/model.js';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { useToast } from '../ui/toasts.js';
import { useLeave } from '../ui/use-leave.js';
import { useModel } from './object-layout.js';
import { RelatedLists } from './related-lists.js';
import { useListLink } from './use-list-link.js';
import { sectionsOf } from './views.js';
import { WithRecord } from './with-record.js';

const STAMPS = ['owner_id', 'created_at', 'created_by', 'updated_at', 'updated_by', 'id'];

export function RecordScreen(): ReactNode {
  return <WithRecord>{(record) => <RecordPage record={record} />}</WithRecord>;
}

function RecordPage({ record }: { record: JsonObject }): ReactNode {
  const [workspace, model, leave, toast] = [useWorkspace(), useModel(), useLeave(), useToast()];
  const list = useListLink(model);
  const [id, title] = [idOf(record), titleOf(model, record)];
  const sections = sectionsOf(workspace, model);
  async function remove(): Promise<void> {
    await client
      .records(model.name)
      .delete(id, { ifMatch: asText(record.updated_at) || undefined });
    await leave(list.to);
    toast('Record deleted');
  }
  return (
    <Page
      title={title}
      parent={list}
      actions={
        <>
          {workspace.may('allowDelete', model.name) && (
            <ConfirmButton label="Delete" subject={title} act={remove}>
              This cannot be undone. Records that belong to it are deleted too.
            </ConfirmButton>
          )}
          {workspace.may('allowEdit', model.name) && (
            <LinkButton
              variant="primary"
              icon={Pencil}
              to={`${addressOf.record(model.name, id)}/edit`}
            >
              Edit
            </LinkButton>
          )}
        </>
      }
    >
      <div className="record">
        <div className="stack">
          {sections.map((section, at) => (
            <Values key={at} record={record} {...section} />
          ))}
          <RelatedLists id={id} />
        </div>
        <Values
          record={record}
          label="About this record"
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
