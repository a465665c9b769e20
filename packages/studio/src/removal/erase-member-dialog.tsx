import { LIMITS, type HandedField, type User } from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api, client } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { formatNumber } from '../text/numbers.js';
import { humanize } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { SelectField } from '../ui/select-field.js';
import { Table } from '../ui/table.js';
import { toggled } from '../ui/toggled.js';
import { t } from '../words/t.js';
import { FinalDialog, PLAN_QUERY } from './final-dialog.js';

const nameOf = ({ object, field }: HandedField): string => `${object}.${field}`;

export function EraseMemberDialog({
  user,
  onClose,
}: {
  user: User;
  onClose: () => void;
}): ReactNode {
  const workspace = useWorkspace();
  const [heir, setHeir] = useState(workspace.user.id);
  const [clear, setClear] = useState<string[]>([]);
  const members = useQuery({
    queryKey: ['members', 'heirs'],
    queryFn: () => api.listMembers({ query: { limit: LIMITS.records } }),
  });
  const others = (members.data?.members ?? [])
    .filter(({ userId, state }) => !state && userId !== user.id && userId !== workspace.user.id)
    .map((member) => member.user);
  const body = { user: user.id, heir, clear };
  const plan = useQuery({
    ...PLAN_QUERY,
    queryKey: ['erasure', body],
    queryFn: () => client.plan.eraseUser({ body }),
    placeholderData: keepPreviousData,
  });
  const erase = useAction(() => api.eraseUser({ body, query: { force: true } }), onClose);
  function labelOf({ object, field }: HandedField): string {
    const model = workspace.model(object);
    return `${model?.label ?? humanize(object)}: ${model?.byName.get(field)?.label ?? humanize(field)}`;
  }
  return (
    <FinalDialog
      verb={t('Erase')}
      title={t('Erase {name}?', { name: user.name })}
      name={user.name}
      description={t(
        'They lose access at once, and their name goes from this organization. Nothing brings them back.',
      )}
      choices={
        <SelectField
          label={t('Hand their records to')}
          choices={[workspace.user, ...others].map(({ id, name, email }) => ({
            value: id,
            label: `${name} (${email})`,
          }))}
          value={heir}
          onChange={setHeir}
        />
      }
      action={erase}
      {...{ plan, onClose }}
    >
      {({ account, handOvers }) => (
        <>
          <Table
            label={t('Records that name them')}
            rows={handOvers.flatMap(({ fields }) => fields)}
            keyOf={nameOf}
            empty={<p>{t('No record names them.')}</p>}
            columns={[
              { title: t('Field'), cell: labelOf },
              { title: t('Handed on'), kind: 'number', cell: ({ handed }) => formatNumber(handed) },
              { title: t('Emptied'), kind: 'number', cell: ({ emptied }) => formatNumber(emptied) },
              {
                title: t('Leave empty'),
                kind: 'center',
                cell: (row) =>
                  row.isOptional && (
                    <Checkbox
                      quiet
                      checked={clear.includes(nameOf(row))}
                      onChange={(isOn) => setClear(toggled(clear, nameOf(row), isOn))}
                    >
                      {t('Leave {name} empty', { name: labelOf(row) })}
                    </Checkbox>
                  ),
              },
            ]}
          />
          <p>
            {account === 'erased'
              ? t('Their account is erased too.')
              : t('Their account stays, since another organization knows it.')}
          </p>
        </>
      )}
    </FinalDialog>
  );
}
