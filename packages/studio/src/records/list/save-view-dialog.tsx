import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { addressOf } from '../../addresses.js';
import { nameOf } from '../../packages/package-changes.js';
import type { Change } from '../../plan/change.js';
import { PrepareDialog } from '../../plan/prepare-dialog.js';
import { api } from '../../server/client.js';
import { messageOf } from '../../server/refusals.js';
import { useWorkspace } from '../../session/workspace.js';
import { nameFor } from '../../text/words.js';
import { SelectField } from '../../ui/select-field.js';
import { TextField } from '../../ui/text-field.js';
import { t } from '../../words/t.js';
import { useModel } from '../object-layout.js';
import { useList } from './use-list.js';

/** Publishes the list's columns, filters and order as a view of its own. */
export function SaveViewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const { views, view, criteria } = useList();
  const [label, setLabel] = useState('');
  const [chosen, setChosen] = useState<string>();
  const { data: editable = [], error } = useQuery({
    queryKey: ['editable-packages'],
    queryFn: async () =>
      (await api.listPackages()).packages.filter(({ writable, enabled }) => writable && enabled),
  });
  // A tenant's package is not another's to write to, so each organization has its own.
  const spare = `local.views.${nameFor(workspace.organization?.slug ?? '', 'organization')}`;
  const ids = editable.map(({ manifest }) => manifest.id);
  const packageId =
    chosen ?? ids.find((id) => id === model.packageId && workspace.isOperator) ?? spare;

  function prepare(): Change {
    const key = nameFor(label, 'view', ['list', 'form', ...views.map((each) => each.key)]);
    const name = `${model.name}.${key}`;
    const config = {
      type: view.laneField ? 'kanban' : 'grid',
      columns: view.columns.map((field) => field.name),
      filter: criteria.conditions,
      sort: criteria.orderBy,
      kanban: view.laneField && { groupByField: view.laneField.name },
    };
    const body = {
      name,
      label,
      object: model.name,
      viewKind: 'list',
      isDefault: false,
      config,
    } as unknown as JsonObject;
    const manifest = { id: packageId, name: t('Saved views'), version: '0.1.0', views: [body] };
    return {
      title: t('Save the view {label}', { label }),
      description: t(
        'It becomes a tab of this list for everyone, as one commit, which you can revert.',
      ),
      verb: t('Save view'),
      outcome: t('View saved'),
      next: `${addressOf.records(model.name)}?view=${key}`,
      write: (verbs, { query }) =>
        ids.includes(packageId)
          ? verbs.saveMetaItem({
              type: 'view',
              name,
              body,
              query: { ...query, package: packageId, ifAbsent: true },
            })
          : verbs.createPackage({ query, body: { manifest } }),
    };
  }
  return (
    <PrepareDialog
      title={t('Save as view')}
      description={t(
        'It keeps the columns, filters and order of this list, and not what is in the search box.',
      )}
      prepare={prepare}
      onClose={onClose}
    >
      <TextField label={t('Name')} autoFocus required value={label} onChange={setLabel} />
      <SelectField
        label={t('Package')}
        error={error ? messageOf(error) : undefined}
        choices={[
          ...editable.map((each) => ({ value: each.manifest.id, label: nameOf(each) })),
          ...(ids.includes(spare)
            ? []
            : [{ value: spare, label: t('Saved views (a new package)') }]),
        ]}
        value={packageId}
        onChange={setChosen}
      />
    </PrepareDialog>
  );
}
