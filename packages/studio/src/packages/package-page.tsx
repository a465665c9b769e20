import { Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { addressOf } from '../addresses.js';
import { usePlanDialog } from '../plan/use-plan-dialog.js';
import { useWorkspace } from '../session/workspace.js';
import { Button } from '../ui/button.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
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
    Items: addressOf.package(id),
    Diagram: `${addressOf.package(id)}/diagram`,
    History: addressOf.history(id),
  };
  return (
    <Page
      title={nameOf(target)}
      parent={{ label: 'Packages', to: '/packages' }}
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
          {draftCount > 0 && <Button onClick={() => plan(discard(target))}>Discard changes</Button>}
          {isAuthor && (target.writable || draftCount > 0) && (
            <Button
              variant="primary"
              icon={Rocket}
              disabled={draftCount === 0}
              onClick={() => plan(publish(target))}
            >
              Publish
              {draftCount > 0 && <span className="count">{draftCount}</span>}
            </Button>
          )}
          <PackageMenu target={target} draftCount={draftCount} />
        </>
      }
    >
      <Tabs
        label="Package"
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
