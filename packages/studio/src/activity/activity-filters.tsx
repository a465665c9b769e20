import type { ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { useWorkspace } from '../session/workspace.js';
import { fromLocalInput } from '../text/moments.js';
import { Chip } from '../ui/chip.js';
import { Field } from '../ui/field.js';
import { SelectField } from '../ui/select-field.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';

const BOUNDS = { from: t('From'), to: t('Until') };

/** The changes that the address asks for. */
export function useActivityFilter(): Partial<
  Record<'userId' | 'keyId' | 'object' | 'from' | 'to', string>
> {
  const [search] = useSearchValues();
  const moment = (key: string): string | undefined =>
    fromLocalInput(search.get(key) ?? '') ?? undefined;
  return {
    userId: search.get('user') ?? undefined,
    keyId: search.get('key') ?? undefined,
    object: search.get('object') ?? undefined,
    from: moment('from'),
    to: moment('to'),
  };
}

/** `keyName` is that of the API key which the address asks for, once one of its changes tells it. */
export function ActivityFilters({ keyName }: { keyName: string | undefined }): ReactNode {
  const { isAdmin, models } = useWorkspace();
  const [search, change] = useSearchValues();
  const bind = (key: string): { value: string; onChange: (value: string) => void } => ({
    value: search.get(key) ?? '',
    onChange: (value) => change({ [key]: value }, { replace: true }),
  });
  return (
    <>
      <div className="fields four">
        {isAdmin && <RecordField label={t('User')} object={USERS.name} {...bind('user')} />}
        <SelectField
          label={t('Object')}
          none={t('All objects')}
          choices={models.map(({ name, label }) => ({ value: name, label }))}
          {...bind('object')}
        />
        {Object.entries(BOUNDS).map(([key, label]) => (
          <Field key={key} label={label}>
            {(control) => (
              // The address follows a moment later, and must not reset a time that is half typed.
              <input
                type="datetime-local"
                defaultValue={bind(key).value}
                onChange={(event) => bind(key).onChange(event.target.value)}
                {...control}
              />
            )}
          </Field>
        ))}
      </div>
      {search.has('key') && (
        <div className="row">
          <Chip
            removeLabel={t('Show the changes of everyone')}
            onRemove={() => bind('key').onChange('')}
          >
            {keyName === undefined ? t('One API key') : t('The key “{name}”', { name: keyName })}
          </Chip>
        </div>
      )}
    </>
  );
}
