import { Building2, Check, ChevronsUpDown, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { OrganizationDialog } from '../session/organization-dialog.js';
import { useRestart } from '../session/use-restart.js';
import { useWorkspace } from '../session/workspace.js';
import { Failure } from '../ui/failure.js';
import { Menu } from '../ui/menu.js';
import { t } from '../words/t.js';

/** Shows the active organization, and switches it. Where there can be only one, it shows nothing. */
export function OrganizationMenu(): ReactNode {
  const { organization: active, organizations, isWalled, isOperator } = useWorkspace();
  const [isCreating, setCreating] = useState(false);
  const choose = useRestart((organizationId: string) =>
    api.setActiveOrganization({ body: { organizationId } }).then(() => organizationId),
  );
  if (!isWalled) return null;
  const name = active?.name ?? t('No organization');
  return (
    <>
      <Menu
        label={t('Organization: {name}', { name })}
        className="switcher card"
        entries={[
          ...organizations.map(({ id, name: label }) => ({
            label,
            icon: id === active?.id ? Check : Building2,
            onAction: () => choose.mutate(id),
          })),
          isOperator && {
            label: t('New organization'),
            icon: Plus,
            onAction: () => setCreating(true),
          },
        ]}
      >
        <Building2 />
        <span className="clip">{name}</span>
        <ChevronsUpDown />
      </Menu>
      <Failure error={choose.error} />
      {isCreating && <OrganizationDialog onClose={() => setCreating(false)} />}
    </>
  );
}
