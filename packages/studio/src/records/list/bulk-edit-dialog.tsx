import { fieldTraits, type BulkResult, type Json, type JsonObject } from '@objectsmith/spec';
import { useRef, useState, type ReactNode } from 'react';
import { useUndoToast } from '../../changes/use-undo-toast.js';
import { FieldControl } from '../../fields/field-control.js';
import { HomeContext } from '../../fields/home.js';
import { idOf, type Field } from '../../fields/model.js';
import { api } from '../../server/client.js';
import { useAction } from '../../server/use-action.js';
import { useWorkspace } from '../../session/workspace.js';
import { asText } from '../../text/json.js';
import { ActionDialog } from '../../ui/action-dialog.js';
import { Dialog } from '../../ui/dialog.js';
import { Field as Labelled } from '../../ui/field.js';
import { SelectField } from '../../ui/select-field.js';
import { plural, t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { RefusedRecords } from '../refused-records.js';

interface Props {
  records: readonly JsonObject[];
  onClose: () => void;
}

/** Gives one field of several records the same value, and names those that refuse it. */
export function BulkEditDialog({ records, onClose }: Props): ReactNode {
  const [workspace, model, toast] = [useWorkspace(), useModel(), useUndoToast()];
  const [name, setName] = useState('');
  const [given, setGiven] = useState<Json>(null);
  const changeId = useRef<string>(undefined);
  const fields = model.fields.filter(({ isEditable }) => isEditable);
  const field = fields.find((each) => each.name === name);
  const value = given ?? (field ? blankOf(field) : null);
  function finish({ succeeded }: BulkResult): void {
    toast(
      { what: plural(succeeded, '{count} record edited', '{count} records edited') },
      changeId.current,
    );
    onClose();
  }
  const save = useAction(
    () =>
      api.updateRecords({
        object: model.name,
        body: { records: records.map((record) => ({ id: idOf(record), data: { [name]: value } })) },
        onChange: (id) => (changeId.current = id),
      }),
    (result) => result.failed === 0 && finish(result),
  );
  const result = save.data;
  const failures = result && (
    <RefusedRecords
      title={plural(result.failed, '{count} record not saved', '{count} records not saved')}
      refused={result.results.flatMap(({ id, errors = [] }) =>
        errors.map(({ message }) => ({ id, message })),
      )}
      records={records}
    />
  );
  if (result && result.succeeded > 0) {
    return (
      <Dialog
        title={plural(
          result.total,
          '{done} of {count} record edited',
          '{done} of {count} records edited',
          { done: result.succeeded },
        )}
        closeLabel={t('Done')}
        onClose={() => finish(result)}
      >
        {failures}
      </Dialog>
    );
  }
  return (
    <ActionDialog
      title={plural(records.length, 'Edit {count} record', 'Edit {count} records')}
      description={t('They all get the same value. An empty one clears the field.')}
      submitLabel={t('Save')}
      isBlocked={!field}
      action={save}
      onClose={onClose}
    >
      <SelectField
        label={t('Field')}
        autoFocus
        none=""
        choices={fields.map((each) => ({ value: each.name, label: each.label }))}
        value={name}
        onChange={(next) => {
          setName(next);
          setGiven(null);
        }}
      />
      {field && (
        <HomeContext value={asText(records[0]?.organization_id) || workspace.organization?.id}>
          <Labelled key={name} label={t('Value')} required={field.required}>
            {(control) => (
              <FieldControl field={field} value={value} onChange={setGiven} {...control} />
            )}
          </Labelled>
        </HomeContext>
      )}
      {failures}
    </ActionDialog>
  );
}

/** What an untouched control shows: a box that is not ticked says "no". */
function blankOf(field: Field): Json {
  return fieldTraits(field).holds === 'boolean' && !field.isList ? false : null;
}
