import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { addressOf } from '../addresses.js';
import { objectChoices } from '../fields/kinds/object-choices.js';
import { api } from '../server/client.js';
import { TYPES_QUERY } from '../server/metadata-queries.js';
import { useAction } from '../server/use-action.js';
import { inSentence, nameFor } from '../text/words.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Failure } from '../ui/failure.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t, translate } from '../words/t.js';
import { isAboutObject, templateOf, VIEW_KINDS } from './item-templates.js';
import { useContents } from './package-contents.js';
import { typeLabel } from './type-label.js';
import { useObjects } from './use-objects.js';

interface Values {
  type: string;
  label: string;
  object: string;
  kind: keyof typeof VIEW_KINDS;
  name?: string;
}

/** Creates an item as a draft, and opens its editor. */
export function NewItemDialog({
  type: initial,
  onClose,
}: {
  type: string;
  onClose: () => void;
}): ReactNode {
  const { id, target, entries } = useContents();
  const navigate = useNavigate();
  const [types, objects] = [useQuery(TYPES_QUERY), useObjects()];
  const [values, bind] = useValues<Values>({ type: initial, label: '', object: '', kind: 'list' });
  const { type, label, object } = values;
  const { namespace } = target.manifest;
  const prefix = type === 'view' ? `${object}.` : namespace === undefined ? '' : `${namespace}_`;
  const taken = entries.flatMap((entry) =>
    entry.type === type && entry.name.startsWith(prefix) ? entry.name.slice(prefix.length) : [],
  );
  const name = values.name ?? (label && prefix + nameFor(label, type, taken));
  const create = useAction(
    () =>
      api.saveMetaItem({
        type,
        name,
        query: { package: id, mode: 'draft', ifAbsent: true },
        body: {
          name,
          label,
          ...templateOf(type, object),
          ...(type === 'view' && VIEW_KINDS[values.kind]),
        },
      }),
    () => void navigate(addressOf.item(id, { type, name })),
  );
  return (
    <ActionDialog
      title={t('New {thing}', { thing: inSentence(typeLabel(type)) })}
      description={t('It stays a draft until you publish the package.')}
      submitLabel={t('Create')}
      action={create}
      onClose={onClose}
    >
      <Failure error={types.error ?? objects.error} />
      <SelectField
        label={t('Type')}
        choices={(types.data ?? [])
          .filter((entry) => entry.allowRuntimeCreate)
          .map((entry) => ({ value: entry.type, label: translate(entry.label) }))}
        {...bind('type')}
      />
      {isAboutObject(type) && (
        <SelectField
          label={t('Object')}
          required
          none=""
          choices={objectChoices(objects.data)}
          {...bind('object')}
        />
      )}
      {type === 'view' && (
        <SelectField
          label={t('Kind')}
          choices={[
            { value: 'list', label: t('List or board') },
            { value: 'form', label: t('Form') },
          ]}
          {...bind('kind')}
        />
      )}
      <TextField label={t('Label')} autoFocus required {...bind('label')} />
      <TextField
        label={t('Name')}
        code
        required
        hint={t('What the API and other items call it.')}
        {...bind('name')}
        value={name}
      />
    </ActionDialog>
  );
}
