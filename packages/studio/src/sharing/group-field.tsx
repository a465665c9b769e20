import type { ReactNode } from 'react';
import { useGroups, type GroupKind } from '../chart/groups.js';
import { RecordField } from '../fields/record-field.js';
import { useWorkspace } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import { TextField } from '../ui/text-field.js';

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
        const [noun, here] = [kind.model.label.toLowerCase(), organization?.name ?? 'This one'];
        const onlyHere = `This holds in ${here} only. Give the ${noun} a name in rules to mean it in every organization.`;
        const missing = `${here} has no ${noun} that rules call “${value}”.`;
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
                label="Name in rules"
                code
                hint={`In each organization, this means the ${noun} that has this name.`}
                {...{ value, onChange }}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
