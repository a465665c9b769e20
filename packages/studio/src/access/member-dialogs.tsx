import type { Member, Role, User } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { ROLE_HINT, ROLES } from './roles.js';

export function NewUserDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [body, bind] = useValues<Omit<User, 'id'> & { password: string; role: Role }>({
    name: '',
    email: '',
    password: '',
    role: 'member',
  });
  const create = useAction(() => api.createUser({ body }), onClose);
  return (
    <ActionDialog
      title={t('Add a member')}
      description={t('This makes a new account. Someone who has one takes an invitation.')}
      submitLabel={t('Add')}
      action={create}
      onClose={onClose}
    >
      <TextField label={t('Name')} autoFocus required {...bind('name')} />
      <TextField label={t('Email')} type="email" required {...bind('email')} />
      <TextField
        label={t('Password')}
        type="password"
        autoComplete="new-password"
        hint={t('At least 8 characters.')}
        required
        {...bind('password')}
      />
      <SelectField label={t('Role')} hint={ROLE_HINT} choices={ROLES} {...bind('role')} />
    </ActionDialog>
  );
}

export function RoleDialog({
  member,
  onClose,
}: {
  member: Member & { user: User };
  onClose: () => void;
}): ReactNode {
  const [role, setRole] = useState(member.role);
  const change = useAction(
    () => api.updateMemberRole({ body: { memberId: member.id, role } }),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Change the role of {name}', { name: member.user.name })}
      submitLabel={t('Change role')}
      action={change}
      onClose={onClose}
    >
      <SelectField
        label={t('Role')}
        autoFocus
        hint={ROLE_HINT}
        choices={ROLES}
        value={role}
        onChange={setRole}
      />
    </ActionDialog>
  );
}
