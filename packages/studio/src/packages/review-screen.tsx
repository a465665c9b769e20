import { CircleCheck, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { addressOf } from '../addresses.js';
import { PlanDialog } from '../plan/plan-dialog.js';
import { useWorkspace } from '../session/workspace.js';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { ItemsScreen } from './items-screen.js';
import { publish } from './package-changes.js';
import { useContents } from './package-contents.js';
import { PackageLayout } from './package-layout.js';
import { PackagePage } from './package-page.js';

/** Such a link may reach anyone, also those who cannot read its package. */
export function ReviewLayout(): ReactNode {
  if (useWorkspace().holds('manage_metadata')) return <PackageLayout />;
  return (
    <Page title={t('Review of drafts')}>
      <Empty icon={Lock} title={t('You cannot review drafts')}>
        {t('Pass this link on to someone who may change the app.')}
      </Empty>
    </Page>
  );
}

/** Where the link leads that an agent gives for its drafts: to their plan, ready to be published. */
export function ReviewScreen(): ReactNode {
  const { id, target, draftCount } = useContents();
  const announced = useSearchValues()[0].get('plan') ?? undefined;
  const navigate = useNavigate();
  // Publishing takes the drafts away, and the dialog has to outlast that.
  const [isOpen, setOpen] = useState(false);
  if (draftCount > 0 && !isOpen) setOpen(true);
  return isOpen ? (
    <>
      <ItemsScreen />
      <PlanDialog
        change={{ ...publish(target), announced, isReview: true }}
        onClose={() => void navigate(addressOf.package(id), { replace: true })}
      />
    </>
  ) : (
    <PackagePage>
      <Empty
        icon={CircleCheck}
        title={t('Nothing waits for a review')}
        action={<LinkButton to={addressOf.history(id)}>{t('See what was published')}</LinkButton>}
      >
        {t('The drafts of this link have been published or discarded.')}
      </Empty>
    </PackagePage>
  );
}
