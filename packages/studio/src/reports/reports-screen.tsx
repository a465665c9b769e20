import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { compareText } from '../text/words.js';
import { Empty } from '../ui/empty.js';
import { Page } from '../ui/page.js';
import { SearchBox } from '../ui/search-box.js';
import { Section } from '../ui/section.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { figurePagesOf } from './figure-pages.js';
import { PageTile } from './page-tile.js';

const TITLES = { dashboard: t('Dashboards'), report: t('Reports') };

/** Every dashboard and report that the user can read, also those that no app lists. */
export function ReportsScreen(): ReactNode {
  const text = useSearchValues()[0].get('q')?.toLowerCase() ?? '';
  const pages = figurePagesOf(useWorkspace())
    .filter(({ label, description = '' }) => `${label} ${description}`.toLowerCase().includes(text))
    .sort((a, b) => compareText(a.label, b.label));
  return (
    <Page title={t('Reports and dashboards')}>
      <div className="toolbar">
        <SearchBox label={t('Search')} />
      </div>
      {Object.entries(TITLES).map(([type, title]) => {
        const listed = pages.filter((page) => page.type === type);
        return (
          listed.length > 0 && (
            <Section key={type} title={title}>
              <div className="tiles">
                {listed.map((page) => (
                  <PageTile key={page.name} page={page} />
                ))}
              </div>
            </Section>
          )
        );
      })}
      {pages.length === 0 && <Empty icon={ChartColumn} title={t('No report or dashboard found')} />}
    </Page>
  );
}
