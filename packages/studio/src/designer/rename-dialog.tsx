import {
  formerNamesOf,
  renamedFromOf,
  type JsonObject,
  type ObjectDefinition,
} from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import type { StoredItem } from '../editors/stored-item.js';
import { useContents } from '../packages/package-contents.js';
import type { Change } from '../plan/change.js';
import { PrepareDialog } from '../plan/prepare-dialog.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { TextField } from '../ui/text-field.js';
import { useLeave } from '../ui/use-leave.js';
import { t } from '../words/t.js';

interface Props {
  stored: StoredItem;
  /** It has a draft, or edits that are not saved. */
  hasChanges: boolean;
  onClose: () => void;
}

/** Gives an object another name. A published one takes a plan, in which its records and all that names it follow. */
export function RenameDialog({ stored, hasChanges, onClose }: Props): ReactNode {
  const [{ id }, leave] = [useContents(), useLeave()];
  const object = stored.body as unknown as ObjectDefinition;
  const [name, setName] = useState(object.name);
  const next = addressOf.item(id, { type: 'object', name });
  const moveDraft = useAction(async () => {
    const fields = Object.entries(object.fields).map(([key, field]) => [
      key,
      field.reference === object.name ? { ...field, reference: name } : field,
    ]);
    const body = { ...stored.body, name, fields: Object.fromEntries(fields) as JsonObject };
    await api.saveMetaItem({
      type: 'object',
      name,
      body,
      query: { package: id, mode: 'draft', ifAbsent: true },
    });
    await api.deleteMetaItem({
      type: 'object',
      name: object.name,
      ifMatch: stored.version,
      query: { state: 'draft' },
    });
    await leave(next);
  });
  const prepare = (): Change => ({
    title: t('Rename {former} to {name}', { former: object.name, name }),
    description: t(
      'Its records stay, and the views, lookups, permissions and flows that name it follow. Programs that use the API need the new name.',
    ),
    verb: t('Rename'),
    outcome: t('Renamed'),
    editIn: id,
    next,
    write: (verbs, { query }) =>
      verbs.saveMetaItem({
        type: 'object',
        name,
        query: { ...query, package: id, ifAbsent: true },
        body: {
          ...stored.body,
          name,
          renamedFrom:
            renamedFromOf([
              ...formerNamesOf(object).filter((each) => each !== name),
              object.name,
            ]) ?? null,
        },
      }),
  });
  const dialog = { title: t('Rename the object'), onClose };
  const input = (
    <TextField
      label={t('Name')}
      code
      autoFocus
      required
      pattern="[a-z][a-z0-9_]*"
      title={t('Lower-case letters, digits and _, starting with a letter')}
      hint={t('What the API calls it. What people see is its label.')}
      value={name}
      onChange={setName}
    />
  );
  if (hasChanges) {
    return (
      <Dialog
        {...dialog}
        closeLabel={t('Close')}
        description={t('It has changes that are not published. Publish or discard those first.')}
      />
    );
  }
  return stored.published ? (
    <PrepareDialog {...dialog} prepare={prepare}>
      {input}
    </PrepareDialog>
  ) : (
    <ActionDialog {...dialog} submitLabel={t('Rename')} action={moveDraft}>
      {input}
    </ActionDialog>
  );
}
