import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ActionDialog } from '../ui/action-dialog.js';
import type { DialogProps } from '../ui/dialog.js';
import { t } from '../words/t.js';
import type { Change } from './change.js';
import { PlanDialog } from './plan-dialog.js';

interface Props extends Pick<DialogProps, 'title' | 'description' | 'onClose' | 'children'> {
  prepare: () => Change | Promise<Change>;
}

/** Asks for what a change needs, and then shows its plan. */
export function PrepareDialog({ prepare, ...dialog }: Props): ReactNode {
  const action = useMutation({ mutationFn: async () => prepare() });
  return action.data ? (
    <PlanDialog change={action.data} onClose={dialog.onClose} />
  ) : (
    <ActionDialog submitLabel={t('Review the plan')} action={action} {...dialog} />
  );
}
