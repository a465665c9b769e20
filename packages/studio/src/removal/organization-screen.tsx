import type { Organization } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, client } from '../server/client.js';
import { isOutside } from '../server/refusals.js';
import { SESSION_QUERY } from '../session/session-query.js';
import { useRestart } from '../session/use-restart.js';
import { useWorkspace } from '../session/workspace.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { Timestamp } from '../ui/timestamp.js';
import { rich } from '../words/rich.js';
import { t } from '../words/t.js';
import { FinalDialog, PLAN_QUERY } from './final-dialog.js';
import { RemovalPlanView } from './removal-plan-view.js';
import { RemovedOrganizations } from './removed-organizations.js';

export function OrganizationScreen(): ReactNode {
  const { organization, isAdmin, isOperator } = useWorkspace();
  const isDefault = organization?.slug === 'default';
  const { data: signedIn } = useQuery({ ...SESSION_QUERY, enabled: false });
  const isConfined = typeof signedIn?.session.confinedTo === 'string';
  const isOffered = isAdmin && !isDefault;
  return (
    <>
      {organization && (
        <Section
          title={t('Delete this organization')}
          actions={
            isOffered &&
            !isConfined && (
              <DialogButton
                variant="danger"
                dialog={(close) => <DeleteDialog organization={organization} onClose={close} />}
              >
                {t('Delete organization')}
              </DialogButton>
            )
          }
        >
          <p className="card padded">
            {isDefault
              ? t('The Default Organization belongs to the environment, and cannot be deleted.')
              : t(
                  'An owner can delete {name}. Everyone loses access at once, and its data is erased later.',
                  { name: organization.name },
                )}{' '}
            {isOffered &&
              isConfined &&
              t('You signed in through its provider. To delete it, sign in with your password.')}
          </p>
        </Section>
      )}
      {isOperator && <RemovedOrganizations />}
    </>
  );
}

interface DialogProps {
  organization: Organization;
  onClose: () => void;
}

function DeleteDialog({ organization: { id, name }, onClose }: DialogProps): ReactNode {
  const body = { organizationId: id };
  const plan = useQuery({
    ...PLAN_QUERY,
    queryKey: ['removal', id],
    queryFn: () => client.plan.deleteOrganization({ body }),
  });
  const remove = useRestart(() =>
    api.deleteOrganization({ body, query: { force: true } }).catch((error: unknown) => {
      // An earlier try has landed, and only its answer was lost.
      if (isOutside(error as Error)) return {};
      throw error;
    }),
  );
  return (
    <FinalDialog
      verb={t('Delete')}
      title={t('Delete {name}?', { name })}
      description={t('Everyone loses access at once, and so do its API keys, forms and flows.')}
      action={remove}
      {...{ name, plan, onClose }}
    >
      {(shown) => (
        <>
          <Notice tone="warning">
            <p>
              {rich('The operator can restore it until {time}. Then it is erased for good.', {
                time: <Timestamp at={shown.eraseAt} />,
              })}
            </p>
          </Notice>
          <RemovalPlanView plan={shown} />
        </>
      )}
    </FinalDialog>
  );
}
