import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { api } from '../server/client.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';

/** The way to the histories of packages that are gone. */
export function UninstalledPackages(): ReactNode {
  const query = useQuery({ queryKey: ['uninstalled'], queryFn: () => api.listUninstalled() });
  return (
    <Loaded query={query}>
      {({ packages }) =>
        packages.length > 0 && (
          <Section
            title={t('Uninstalled')}
            description={t('Revert the uninstall in its history to get a package back.')}
          >
            <Table
              label={t('Uninstalled packages')}
              rows={packages}
              keyOf={({ id }) => id}
              columns={[
                {
                  title: t('Package'),
                  cell: ({ id }) => <Link to={addressOf.history(id)}>{id}</Link>,
                },
                { title: t('Removed'), cell: ({ removedAt }) => <Timestamp at={removedAt} /> },
              ]}
            />
          </Section>
        )
      }
    </Loaded>
  );
}
