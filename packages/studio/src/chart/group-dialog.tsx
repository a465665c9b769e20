import type { Json } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { UNITS } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { client } from '../server/client.js';
import { VocabularyContext } from '../server/plain-words.js';
import { asText } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Checkbox } from '../ui/checkbox.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import type { Group, GroupKind } from './groups.js';
import { useGuardedWrite } from './use-guarded-write.js';

const PARENT = 'parent_business_unit_id';

const LABELS = {
  name: t('Name'),
  external_id: t('Name in rules'),
  code: t('Code'),
  kind: t('Kind'),
};

const VOCABULARY = new Map(Object.entries({ ...LABELS, [PARENT]: t('Part of') }));

interface Props {
  kind: GroupKind;
  /** Without one, it makes a new one: for a unit, under `parent`. */
  group?: Group;
  parent?: Group | undefined;
  onClose: () => void;
}

/** Makes or edits a unit or a team. Only what was touched is sent, so a colleague's edit of the rest stays. */
export function GroupDialog({ kind: { model, words }, group, parent, onClose }: Props): ReactNode {
  const isUnit = model === UNITS;
  const [edits, setEdits] = useState<Record<string, Json>>(parent ? { [PARENT]: parent.id } : {});
  const values = { ...group?.record, ...edits };
  const bind = (key: string): { value: string; onChange: (text: string) => void } => ({
    value: asText(values[key]),
    onChange: (text) => setEdits({ ...edits, [key]: text || null }),
  });
  const records = client.records(model.name);
  const save = useGuardedWrite(
    () =>
      group
        ? records.update(group.id, edits, { ifMatch: asText(group.record.updated_at) })
        : records.create(edits),
    onClose,
    { whenTaken: words.taken },
  );
  return (
    <VocabularyContext value={VOCABULARY}>
      <ActionDialog
        title={group ? t('Edit {title}', { title: group.title }) : words.create}
        submitLabel={group ? t('Save') : t('Create')}
        action={save}
        onClose={onClose}
      >
        <TextField label={LABELS.name} autoFocus required {...bind('name')} />
        {isUnit && (
          <>
            <RecordField label={t('Part of')} object={UNITS.name} {...bind(PARENT)} />
            <div className="fields">
              <TextField
                label={LABELS.kind}
                hint={t('Such as region or branch.')}
                {...bind('kind')}
              />
              <TextField label={LABELS.code} {...bind('code')} />
            </div>
          </>
        )}
        <TextField
          label={LABELS.external_id}
          code
          hint={t(
            'Optional. A rule that uses this name finds it in every organization, and loses it if the name changes.',
          )}
          {...bind('external_id')}
        />
        {isUnit && group && (
          <Checkbox
            checked={values.active !== false}
            onChange={(active) => setEdits({ ...edits, active })}
          >
            {t('Active. Nothing is shared through an inactive unit.')}
          </Checkbox>
        )}
      </ActionDialog>
    </VocabularyContext>
  );
}
