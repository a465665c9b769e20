import type { ReactNode } from 'react';
import { useGroups, type GroupKind } from '../chart/groups.js';
import { RecordField } from '../fields/record-field.js';
import { useWorkspace } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';

interface Props {
  kind: GroupKind;
  /** Its `id` or `external_id`, or the empty string. */
  value: string;
  onChange: (handle: string) => void;
}

/**
 * Picks the unit or team that an item names. Items hold for all organizations, so a name in rules goes before an id.
 * Under a wall that name can be typed, since the author's own organization need not have such a group.
 */
export function GroupField({ kind, value, onChange }: Props): ReactNode {
  const { isWalled, organization } = useWorkspace();
  const query = useGroups(kind);
  async function pick(id: string): Promise<void> {
    // The picker asks the server, and may know of one that was made since.
    const groups = query.data?.find(id) ? query.data : (await query.refetch()).data;
    onChange(groups?.find(id)?.handle ?? id);
  }
  return (
    <Loaded query={query}>
      {(groups) => {
        const chosen = groups.find(value) ?? groups.all.find(({ handle }) => handle === value);
        const here = organization?.name ?? t('This one');
        const [onlyHere, missing] = [kind.words.onlyHere(here), kind.words.missing(here, value)];
        return (
          <>
            <RecordField
              label={kind.model.label}
              required
              hint={chosen ? (isWalled && chosen.id === value ? onlyHere : '') : value && missing}
              object={kind.model.name}
              value={chosen?.id ?? ''}
              onChange={(id) => void pick(id)}
            />
            {isWalled && (
              <TextField
                label={t('Name in rules')}
                code
                hint={kind.words.everywhere}
                {...{ value, onChange }}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
