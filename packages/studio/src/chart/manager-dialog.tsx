import type { JsonObject } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { client } from '../server/client.js';
import { asText } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { plural, t } from '../words/t.js';
import type { Hierarchy, Place } from './hierarchy.js';
import { useGuardedWrite } from './use-guarded-write.js';

export const LINES = 'sys_reporting_line';

/** A member, with the record that names their manager. */
export interface Person extends Place {
  line: JsonObject | undefined;
}

interface Props {
  people: Hierarchy<Person>;
  /** One of these two is given, and the dialog asks for the other. */
  person?: Person;
  manager?: Person;
  onClose: () => void;
}

export function ManagerDialog({ people, person, manager, onClose }: Props): ReactNode {
  const [chosen, setChosen] = useState(person?.parentId ?? '');
  const [userId, managerId] = person ? [person.id, chosen] : [chosen, manager?.id ?? ''];
  const moved = people.find(userId);
  const save = useGuardedWrite(async () => {
    const [lines, line] = [client.records(LINES), moved?.line];
    if (managerId === (moved?.parentId ?? '')) return;
    const [id, guard] = [asText(line?.id), { ifMatch: asText(line?.updated_at) }];
    if (!line) await lines.create({ user_id: userId, manager_id: managerId });
    else if (managerId) await lines.update(id, { manager_id: managerId }, guard);
    else await lines.delete(id, guard);
  }, onClose);
  return (
    <ActionDialog
      title={
        person
          ? t('Change the manager of {title}', { title: person.title })
          : t('Add a report to {title}', { title: manager?.title ?? '' })
      }
      description={t('It holds at once, also for who sees whose records.')}
      submitLabel={t('Save')}
      isBlocked={userId === ''}
      action={save}
      onClose={onClose}
    >
      <RecordField
        label={person ? t('Manager') : t('Member')}
        required={!person}
        hint={moved && describe(moved, people)}
        object={USERS.name}
        value={chosen}
        onChange={setChosen}
      />
    </ActionDialog>
  );
}

function describe({ id, title, parentId }: Person, people: Hierarchy<Person>): string {
  const [now, below] = [people.find(parentId), people.countBelow(id)];
  const line = now
    ? t('{title} reports to {manager} now.', { title, manager: now.title })
    : t('{title} has no manager now.', { title });
  if (below === 0) return line;
  return `${line} ${plural(below, 'The {count} member below them will move along.', 'The {count} members below them will move along.')}`;
}
