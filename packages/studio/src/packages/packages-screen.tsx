import { useQuery } from '@tanstack/react-query';
import { Archive, Package, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Badge } from '../ui/badge.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { plural, t } from '../words/t.js';
import { InstallDialog } from './install-dialog.js';
import { NewPackageDialog } from './new-package-dialog.js';
import { nameOf } from './package-changes.js';
import { PackageMenu } from './package-menu.js';
import { RunningChange } from './running-change.js';
import { SourceBadges } from './source-badges.js';
import { UninstalledPackages } from './uninstalled-packages.js';

export function PackagesScreen(): ReactNode {
  const workspace = useWorkspace();
  const isAuthor = workspace.holds('manage_metadata');
  const query = useQuery({
    queryKey: ['packages', isAuthor],
    async queryFn() {
      const [{ packages }, { drafts }] = await Promise.all([
        api.listPackages(),
        isAuthor ? api.listDrafts() : { drafts: [] },
      ]);
      return packages.map((target) => ({
        target,
        draftCount: drafts.filter(({ packageId }) => packageId === target.manifest.id).length,
      }));
    },
  });
  return (
    <Page
      title={t('Packages')}
      subtitle={t('Everything in this environment comes in a package.')}
      actions={
        isAuthor && (
          <>
            {workspace.isOperator && (
              <LinkButton variant="quiet" icon={Archive} to="/packages/_retired">
                {t('Retired storage')}
              </LinkButton>
            )}
            <DialogButton icon={Upload} dialog={(close) => <InstallDialog onClose={close} />}>
              {t('Install')}
            </DialogButton>
            <DialogButton
              icon={Plus}
              variant="primary"
              dialog={(close) => <NewPackageDialog onClose={close} />}
            >
              {t('New package')}
            </DialogButton>
          </>
        )
      }
    >
      {isAuthor && <RunningChange />}
      <Loaded query={query}>
        {(rows) => (
          <Table
            label={t('Packages')}
            rows={rows}
            keyOf={({ target }) => target.manifest.id}
            empty={
              <Empty icon={Package} title={t('No packages yet')}>
                {t('Create one to design objects here, or install one from a file.')}
              </Empty>
            }
            columns={[
              {
                title: t('Package'),
                cell: ({ target }) => (
                  <Link to={addressOf.package(target.manifest.id)}>{nameOf(target)}</Link>
                ),
              },
              { title: 'ID', cell: ({ target }) => <code>{target.manifest.id}</code> },
              { title: t('Version'), cell: ({ target }) => target.manifest.version },
              { title: t('Source'), cell: ({ target }) => <SourceBadges target={target} /> },
              isAuthor && {
                title: t('Pending'),
                cell: ({ draftCount }) =>
                  draftCount > 0 ? (
                    <Badge tone="warning">
                      {plural(draftCount, '{count} draft', '{count} drafts')}
                    </Badge>
                  ) : (
                    <span className="blank">—</span>
                  ),
              },
              { title: t('Updated'), cell: ({ target }) => <Timestamp at={target.updatedAt} /> },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: (row) => <PackageMenu {...row} className="button quiet" />,
              },
            ]}
          />
        )}
      </Loaded>
      <UninstalledPackages />
    </Page>
  );
}
