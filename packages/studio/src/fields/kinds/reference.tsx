import { fieldTraits, type FieldDefinition } from '@objectsmith/spec';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../../addresses.js';
import { useObjects } from '../../packages/use-objects.js';
import { messageOf } from '../../server/refusals.js';
import { useWorkspace } from '../../session/workspace.js';
import { isObject } from '../../text/json.js';
import { SelectField } from '../../ui/select-field.js';
import type { Choice } from '../../ui/select.js';
import { t } from '../../words/t.js';
import { LookupPicker } from '../lookup-picker.js';
import { idOf, titleOf, USERS } from '../model.js';
import { RecordTitle } from '../record-title.js';
import type { KindView, SettingsProps, ShownProps } from './kind-view.js';
import { objectChoices } from './object-choices.js';
import { formatPlain } from './plain-value.js';

const ON_DELETE: Choice<NonNullable<FieldDefinition['deleteBehavior']>>[] = [
  { value: 'set_null', label: t('Clear this field') },
  { value: 'restrict', label: t('Refuse the delete') },
  { value: 'cascade', label: t('Delete this record too') },
];

export const REFERENCE: KindView = {
  group: t('Relations'),
  Icon: Link2,
  Control: LookupPicker,
  ListControl: LookupPicker,
  format: formatPlain,
  Value,
  column: 'text',
  operators: () => ['equals', 'not_equals'],
  Settings: (props) => fieldTraits(props.field).target === 'named' && <TargetSettings {...props} />,
};

function Value({ field, value }: ShownProps): ReactNode {
  const target = useWorkspace().model(field.reference);
  if (!target || !isObject(value)) {
    return (
      <span className="muted">
        <RecordTitle object={field.reference ?? ''} id={idOf(value)} />
      </span>
    );
  }
  const title = titleOf(target, value);
  return target === USERS ? (
    title
  ) : (
    <Link to={addressOf.record(target.name, idOf(value))}>{title}</Link>
  );
}

function TargetSettings({ field, set }: SettingsProps): ReactNode {
  const { data, error } = useObjects();
  return (
    <>
      <SelectField
        label={t('Points to')}
        required
        none=""
        error={error ? messageOf(error) : undefined}
        choices={objectChoices(data)}
        value={field.reference ?? ''}
        onChange={(reference) => set({ reference })}
      />
      {!fieldTraits(field).isOwned && (
        <SelectField
          label={t('When that record is deleted')}
          choices={ON_DELETE}
          value={field.deleteBehavior ?? 'set_null'}
          onChange={(deleteBehavior) => set({ deleteBehavior })}
        />
      )}
    </>
  );
}
