import type { UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { ActionState } from '../server/use-action.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Loaded } from '../ui/loaded.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';

/** A plan is read each time its dialog opens, and does not change under whoever reads it. */
export const PLAN_QUERY = { gcTime: 0, refetchOnWindowFocus: false, meta: { pinned: true } };

interface Props<Plan> {
  title: string;
  verb: string;
  /** What has to be typed. */
  name: string;
  description: ReactNode;
  /** What the plan depends on. */
  choices?: ReactNode;
  plan: UseQueryResult<Plan>;
  children: (plan: Plan) => ReactNode;
  action: ActionState & { mutate: () => void };
  onClose: () => void;
}

/** Asks before something that its user cannot take back. It goes ahead once the plan is shown, and a name typed. */
export function FinalDialog<Plan>({
  verb,
  name,
  choices,
  plan,
  children,
  ...dialog
}: Props<Plan>): ReactNode {
  const [typed, setTyped] = useState('');
  const plain = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
  return (
    <ActionDialog
      submitLabel={verb}
      danger
      isBlocked={!plan.isSuccess || plan.isFetching || plain(typed) !== plain(name)}
      {...dialog}
    >
      {choices}
      <Loaded query={plan}>{children}</Loaded>
      <TextField
        label={t('Name')}
        hint={t('Type “{name}” to go ahead.', { name })}
        value={typed}
        onChange={setTyped}
      />
    </ActionDialog>
  );
}
