import { useQuery } from '@tanstack/react-query';
import { Archive, Package, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { counted } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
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
      title="Packages"
      subtitle="Everything in this environment comes in a package."
      actions={
        isAuthor && (
          <>
            {workspace.isOperator && (
              <LinkButton variant="quiet" icon={Archive} to="/packages/_retired">
                Retired storage
              </LinkButton>
            )}
            <DialogButton icon={Upload} dialog={(close) => <InstallDialog onClose={close} />}>
              Install
            </DialogButton>
            <DialogButton
              icon={Plus}
              variant="primary"
              dialog={(close) => <NewPackageDialog onClose={close} />}
            >
              New package
            </DialogButton>
          </>
        )
      }
    >
      {isAuthor && <RunningChange />}
      <Loaded query={query}>
        {(rows) => (
          <Table
            label="Packages"
            rows={rows}
            keyOf={({ target }) => target.manifest.id}
            empty={
              <Empty icon={Package} title="No packages yet">
                Create one to design objects here, or install one from a file.
              </Empty>
            }
            columns={[
              {
                title: 'Package',
                cell: ({ target }) => (
                  <Link to={addressOf.package(target.manifest.id)}>{nameOf(target)}</Link>
                ),
              },
              { title: 'ID', cell: ({ target }) => <code>{target.manifest.id}</code> },
              { title: 'Version', cell: ({ target }) => target.manifest.version },
              { title: 'Source', cell: ({ target }) => <SourceBadges target={target} /> },
              isAuthor && {
                title: 'Pending',
                cell: ({ draftCount }) =>
                  draftCount > 0 ? (
                    <Badge tone="warning">{counted(draftCount, 'draft')}</Badge>
                  ) : (
                    <span className="blank">—</span>
                  ),
              },
              { title: 'Updated', cell: ({ target }) => <Timestamp at={target.updatedAt} /> },
              {
                title: 'Actions',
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
