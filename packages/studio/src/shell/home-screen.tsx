import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { ActionButtons } from '../actions/action-buttons.js';
import { forNoRecord, useOffers } from '../actions/use-offers.js';
import { PageTile } from '../reports/page-tile.js';
import { useWorkspace } from '../session/workspace.js';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Page } from '../ui/page.js';
import { Section } from '../ui/section.js';
import { t } from '../words/t.js';
import { leavesOf, menusOf, pagesOf, startOf } from './menus.js';
import { ObjectTile } from './object-tile.js';

/** The dashboard that the first menu begins with, or else everything that the menus have. */
export function HomeScreen(): ReactNode {
  const workspace = useWorkspace();
  const offers = forNoRecord(useOffers(undefined));
  const menus = menusOf(workspace);
  const start = startOf(menus);
  if (start) return <Navigate to={start.to} replace />;
  return (
    <Page
      title={t('Home')}
      subtitle={workspace.organization?.name}
      actions={offers.length > 0 && <ActionButtons offers={offers} />}
    >
      {menus.map((menu, at) => (
        <Section key={at} title={menu.label}>
          <div className="tiles">
            {pagesOf(menu).map((page, place) => (
              <PageTile key={place} page={page} />
            ))}
            {leavesOf(menu).map((leaf, place) => (
              <ObjectTile key={place} {...leaf} />
            ))}
          </div>
        </Section>
      ))}
      {menus.length === 0 &&
        (workspace.holds('manage_metadata') ? (
          <Empty
            icon={LayoutGrid}
            title={t('No apps yet')}
            action={
              <LinkButton variant="primary" to="/packages">
                {t('Go to packages')}
              </LinkButton>
            }
          >
            {t('Create or install a package. Its objects appear here once they are published.')}
          </Empty>
        ) : (
          <Empty icon={LayoutGrid} title={t('Nothing to open yet')}>
            {t('Ask an administrator of your organization for access.')}
          </Empty>
        ))}
    </Page>
  );
}
