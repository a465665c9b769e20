import { Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { addressOf } from '../addresses.js';
import { usePlanDialog } from '../plan/use-plan-dialog.js';
import { useWorkspace } from '../session/workspace.js';
import { Button } from '../ui/button.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
import { t } from '../words/t.js';
import { discard, nameOf, publish } from './package-changes.js';
import { useContents } from './package-contents.js';
import { PackageMenu } from './package-menu.js';
import { SourceBadges } from './source-badges.js';

/** The heading and tabs that a package's screens share. */
export function PackagePage({ children }: { children: ReactNode }): ReactNode {
  const { id, target, draftCount } = useContents();
  const isAuthor = useWorkspace().holds('manage_metadata');
  const { pathname } = useLocation();
  const [planDialog, plan] = usePlanDialog();
  const tabs = {
    [t('Items')]: addressOf.package(id),
    [t('Diagram')]: `${addressOf.package(id)}/diagram`,
    [t('History')]: addressOf.history(id),
  };
  return (
    <Page
      title={nameOf(target)}
      parent={{ label: t('Packages'), to: '/packages' }}
      subtitle={
        <>
          <code>
            {id}@{target.manifest.version}
          </code>
          <SourceBadges target={target} />
          {target.manifest.description}
        </>
      }
      actions={
        <>
          {draftCount > 0 && (
            <Button onClick={() => plan(discard(target))}>{t('Discard changes')}</Button>
          )}
          {isAuthor && (target.writable || draftCount > 0) && (
            <Button
              variant="primary"
              icon={Rocket}
              disabled={draftCount === 0}
              onClick={() => plan(publish(target))}
            >
              {t('Publish')} {draftCount > 0 && <span className="count">{draftCount}</span>}
            </Button>
          )}
          <PackageMenu target={target} draftCount={draftCount} />
        </>
      }
    >
      <Tabs
        label={t('Package')}
        tabs={Object.entries(tabs).map(([label, to]) => ({
          label,
          to,
          isCurrent: to === pathname,
        }))}
      />
      {children}
      {planDialog}
    </Page>
  );
}
