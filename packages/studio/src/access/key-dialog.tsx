import type { KeyScope } from '@objectsmith/spec';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { SomeObjects } from '../records/some-objects.js';
import { api } from '../server/client.js';
import { isOutcomeUnknown } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { fromLocalInput } from '../text/moments.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Checkbox } from '../ui/checkbox.js';
import { Notice } from '../ui/notice.js';
import { SecretDialog } from '../ui/secret-dialog.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { toggled } from '../ui/toggled.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { SCOPE_LABELS } from './key-scopes.js';

const OF_RECORDS = ['records:read', 'records:write'] as const;
const OF_DESIGN = ['metadata:read', 'metadata:plan', 'metadata:draft', 'metadata:publish'] as const;

type DesignScope = (typeof OF_DESIGN)[number] | '';

const HINTS: Record<DesignScope, string | undefined> = {
  '': undefined,
  'metadata:read': t('It sees objects, views and flows as you do.'),
  'metadata:plan': t(
    'For pull requests. It sees what a change would do, with counts and no values.',
  ),
  'metadata:draft': t('For agents. It saves and plans drafts, which a person then publishes.'),
  'metadata:publish': t('For deployments. What it publishes can reach all records.'),
};

interface Values {
  name: string;
  ends: string;
  isLimited: boolean;
  records: KeyScope[];
  objects: string[] | undefined;
  design: DesignScope;
}

/** Makes a key. Unless the user asks for more, it only reads records. */
export function KeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const workspace = useWorkspace();
  const [{ name, ends, isLimited, records, objects: chosen, design }, bind] = useValues<Values>({
    name: '',
    ends: '',
    isLimited: true,
    records: ['records:read'],
    objects: undefined,
    design: '',
  });
  const scopes = design === '' ? records : [...records, design];
  const objects = records.length > 0 ? chosen : undefined;
  const queries = useQueryClient();
  const [mayExist, setMayExist] = useState(false);
  const create = useAction(() =>
    api
      .createKey({
        body: { name, expires_at: fromLocalInput(ends), ...(isLimited && { scopes, objects }) },
      })
      .catch((error: unknown) => {
        if (isOutcomeUnknown(error as Error)) setMayExist(true);
        throw error;
      }),
  );
  function cancel(): void {
    if (mayExist) void queries.invalidateQueries({ queryKey: ['keys'] });
    onClose();
  }
  if (create.data) {
    return (
      <SecretDialog
        title={t('Your new key')}
        description={t('Send it as a bearer token. It is not shown again.')}
        secret={create.data.key}
        onClose={onClose}
      />
    );
  }
  const offered = workspace.holds('manage_metadata') ? OF_DESIGN : OF_DESIGN.slice(0, 1);
  return (
    <ActionDialog
      title={t('New API key')}
      submitLabel={t('Create')}
      isBlocked={isLimited && (scopes.length === 0 || objects?.length === 0)}
      action={create}
      onClose={cancel}
      advice={
        mayExist &&
        t(
          'The key may have been made. Press Create again to see it. If you change anything or cancel, revoke it in the list.',
        )
      }
    >
      <TextField label={t('Name')} autoFocus required {...bind('name')} />
      <Checkbox checked={isLimited} onChange={bind('isLimited').onChange}>
        {t('Limit what it may do')}
      </Checkbox>
      {isLimited ? (
        <fieldset className="card padded stack" aria-label={t('What it may do')}>
          {OF_RECORDS.map((scope) => (
            <Checkbox
              key={scope}
              checked={records.includes(scope)}
              onChange={(isIn) => bind('records').onChange(toggled(records, scope, isIn))}
            >
              {SCOPE_LABELS[scope]}
            </Checkbox>
          ))}
          {records.length > 0 && (
            <SomeObjects models={[...workspace.models, USERS]} {...bind('objects')} />
          )}
          <SelectField
            label={t('The app’s design')}
            none={t('Closed to this key')}
            hint={HINTS[design]}
            choices={offered.map((value) => ({ value, label: SCOPE_LABELS[value] }))}
            {...bind('design')}
          />
        </fieldset>
      ) : (
        <Notice tone="warning">
          {t('Whoever holds this key can do all that you can in this organization.')}
        </Notice>
      )}
      <TextField
        label={t('Ends')}
        type="datetime-local"
        hint={t('Leave it empty for a key that lasts.')}
        {...bind('ends')}
      />
    </ActionDialog>
  );
}
