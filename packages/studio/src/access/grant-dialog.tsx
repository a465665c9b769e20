import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { client } from '../server/client.js';
import { listItems } from '../server/metadata-queries.js';
import { messageOf } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { describeScopes } from '../sharing/scope-labels.js';
import { fromLocalInput } from '../text/moments.js';
import { labelOf } from '../text/words.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import type { GrantKind } from './grant-kinds.js';

export function GrantDialog({
  kind,
  onClose,
}: {
  kind: GrantKind;
  onClose: () => void;
}): ReactNode {
  const [{ user, name, from, until }, bind] = useValues({
    user: '',
    name: '',
    from: '',
    until: '',
  });
  const catalog = useQuery({
    queryKey: ['catalog', kind.type],
    queryFn: () => listItems(kind.type),
  });
  const workspace = useWorkspace();
  const offered = (catalog.data ?? []).filter((item) => workspace.mayGrant(kind.type, item.name));
  const grant = useAction(
    () =>
      client.records(kind.object).create({
        user_id: user || null,
        [kind.field]: name,
        valid_from: fromLocalInput(from),
        valid_until: fromLocalInput(until),
      }),
    onClose,
  );
  return (
    <ActionDialog title={kind.grantLabel} submitLabel={t('Grant')} action={grant} onClose={onClose}>
      <RecordField label={t('Member')} required object={USERS.name} {...bind('user')} />
      <SelectField
        label={kind.label}
        required
        none=""
        error={catalog.error ? messageOf(catalog.error) : undefined}
        hint={
          catalog.data?.length === 0
            ? t('No package defines one yet.')
            : describeScopes(
                offered.find((item) => item.name === name),
                workspace,
              )
        }
        choices={offered.map((item) => ({
          value: item.name,
          label: `${labelOf(item)} (${item.name})`,
        }))}
        {...bind('name')}
      />
      <div className="fields">
        <TextField label={t('Starts')} type="datetime-local" {...bind('from')} />
        <TextField label={t('Ends')} type="datetime-local" {...bind('until')} />
      </div>
    </ActionDialog>
  );
}
