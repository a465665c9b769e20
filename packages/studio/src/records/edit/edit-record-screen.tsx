import type { JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { addressOf } from '../../addresses.js';
import { idOf, titleOf } from '../../fields/model.js';
import { useWorkspace } from '../../session/workspace.js';
import { Page } from '../../ui/page.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { sectionsOf } from '../views.js';
import { WithRecord } from '../with-record.js';
import { RecordForm } from './record-form.js';

export function EditRecordScreen(): ReactNode {
  return <WithRecord isPinned>{(record) => <EditPage record={record} />}</WithRecord>;
}

function EditPage({ record }: { record: JsonObject }): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const owner = workspace.may('allowTransfer', model.name) && model.byName.get('owner_id');
  const address = addressOf.record(model.name, idOf(record));
  const ownership = {
    label: t('Ownership'),
    isFolded: true,
    fields: owner ? [{ ...owner, isEditable: true }] : [],
  };
  return (
    <Page narrow title={t('Edit')} parent={{ label: titleOf(model, record), to: address }}>
      <RecordForm
        sections={[...sectionsOf(workspace, model), ownership]}
        opened={record}
        cancelTo={address}
      />
    </Page>
  );
}
