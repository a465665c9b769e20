import type { JsonObject } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { addressOf } from '../../addresses.js';
import { FieldControl } from '../../fields/field-control.js';
import { FieldsForm, unanswered, type FormSection } from '../../fields/fields-form.js';
import { HomeContext } from '../../fields/home.js';
import { useFieldStates } from '../../fields/use-field-states.js';
import { api } from '../../server/client.js';
import { hasCode } from '../../server/refusals.js';
import { useWorkspace } from '../../session/workspace.js';
import { asText } from '../../text/json.js';
import { Button } from '../../ui/button.js';
import { LinkButton } from '../../ui/link-button.js';
import { Notice } from '../../ui/notice.js';
import { useToast } from '../../ui/toasts.js';
import { UnsavedGuard } from '../../ui/unsaved-guard.js';
import { useLeave } from '../../ui/use-leave.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { ConflictDialog } from './conflict-dialog.js';
import { useRecordEdit } from './use-record-edit.js';

interface Props {
  sections: FormSection[];
  /** The stored record, or what a new one starts with. */
  opened: JsonObject;
  cancelTo: string;
  /** Where a save leads. By default, to the record. */
  doneTo?: string;
}

/** The form of a record, new or stored. */
export function RecordForm({ sections: all, opened, cancelTo, doneTo }: Props): ReactNode {
  const [workspace, model, leave, toast] = [useWorkspace(), useModel(), useLeave(), useToast()];
  const edit = useRecordEdit(model, opened, ({ object, id: saved, warnings = [] }, hasMore) => {
    toast(
      [
        t('Saved.'),
        ...warnings,
        ...(hasMore ? [t('What you typed meanwhile is not saved yet.')] : []),
      ].join(' '),
    );
    if (!hasMore) void leave(doneTo ?? addressOf.record(object, saved));
  });
  const { base, edits, round, save } = edit;
  const [missing, setMissing] = useState<Error | null>(null);
  const values = { ...base, ...edits };
  const id = asText(base.id) || undefined;
  const sections = useFieldStates(
    all.filter(({ fields }) => fields.some(({ isEditable }) => isEditable)),
    {
      values,
      sent: id === undefined ? values : edits,
      ask: (data) => api.getFieldStates({ object: model.name, body: { id, data } }),
    },
  );
  const isGone = hasCode(save.error, 'RECORD_NOT_FOUND');
  const isStale = hasCode(save.error, 'CONCURRENT_UPDATE');
  function submit(): void {
    const refusal = unanswered(sections, values);
    setMissing(refusal);
    if (!refusal) save.mutate();
  }
  return (
    <HomeContext value={asText(base.organization_id) || workspace.organization?.id}>
      <FieldsForm
        key={round}
        sections={sections}
        values={values}
        onChange={edit.change}
        Control={FieldControl}
        error={missing ?? (isGone || isStale ? null : save.error)}
        onSubmit={submit}
      >
        {isGone && (
          <Notice
            tone="danger"
            title={t('This record is gone')}
            action={
              workspace.may('allowCreate', model.name) && (
                <Button onClick={edit.detach}>{t('Make it a new record')}</Button>
              )
            }
          >
            {t(
              'Someone has deleted it, or it is no longer yours to see. Your edits are still here.',
            )}
          </Notice>
        )}
        <div className="row end form-actions">
          <LinkButton to={cancelTo}>{t('Cancel')}</LinkButton>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {base.id === undefined ? t('Create') : t('Save')}
          </Button>
        </div>
      </FieldsForm>
      {isStale && <ConflictDialog edit={edit} onMerged={edit.rebase} onClose={save.reset} />}
      {Object.keys(edits).length > 0 && <UnsavedGuard />}
    </HomeContext>
  );
}
