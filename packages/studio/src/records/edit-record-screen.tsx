import type { JsonObject } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { idOf, titleOf } from '../fields/model.js';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { Page } from '../ui/page.js';
import { useModel } from './object-layout.js';
import { RecordConflict } from './record-conflict.js';
import { RecordForm } from './record-form.js';
import { sectionsOf } from './views.js';
import { WithRecord } from './with-record.js';

export function EditRecordScreen(): ReactNode {
  return <WithRecord>{(record) => <EditPage record={record} />}</WithRecord>;
}

function EditPage(props: { record: JsonObject }): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  // The record as the user saw it. A later read must not move what a save is held against.
  const [opened] = useState(props.record);
  const [seen, setSeen] = useState(opened);
  const owner = workspace.may('allowTransfer', model.name) && model.byName.get('owner_id');
  const id = idOf(opened);
  const address = addressOf.record(model.name, id);
  return (
    <Page narrow title="Edit" parent={{ label: titleOf(model, opened), to: address }}>
      <RecordForm
        sections={[
          ...sectionsOf(workspace, model),
          {
            label: 'Ownership',
            isFolded: true,
            fields: owner ? [{ ...owner, isEditable: true }] : [],
          },
        ]}
        initial={opened}
        write={(body) =>
          api.updateRecord({
            object: model.name,
            id,
            body,
            ifMatch: asText(seen.updated_at) || undefined,
          })
        }
        submitLabel="Save"
        cancelTo={address}
        remedy={(error, dismiss) =>
          hasCode(error, 'CONCURRENT_UPDATE') && (
            <RecordConflict
              seen={seen}
              onAccept={(current) => {
                setSeen(current);
                dismiss();
              }}
            />
          )
        }
      />
    </Page>
  );
}
