import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../text/numbers.js';
import { t } from '../words/t.js';
import { Button } from './button.js';
import { useSearchValues } from './use-search-values.js';

const PAGE_SIZE = 50;

/** The part of a list that the address asks for. */
export function usePage(): { limit: number; offset: number } {
  const [search] = useSearchValues();
  const page = Number(search.get('page'));
  return {
    limit: PAGE_SIZE,
    offset: Number.isSafeInteger(page) && page > 1 ? (page - 1) * PAGE_SIZE : 0,
  };
}

/** Says which part of a list is shown, and moves to the next. */
export function Pager({ total }: { total: number }): ReactNode {
  const [, change] = useSearchValues();
  const { limit, offset } = usePage();
  const page = offset / limit + 1;
  const pages = Math.ceil(total / limit);
  const goTo = (next: number): void => change({ page: next > 1 ? String(next) : undefined });
  if (total === 0) return null;
  return (
    <nav className="row end muted" aria-label={t('Pages')}>
      {page <= pages
        ? t('{first}–{last} of {total}', {
            first: offset + 1,
            last: Math.min(offset + limit, total),
            total,
          })
        : formatNumber(total)}
      {(pages > 1 || page > 1) && (
        <>
          <Button
            icon={ChevronLeft}
            aria-label={t('Previous page')}
            disabled={page === 1}
            onClick={() => goTo(Math.min(page - 1, pages))}
          />
          <Button
            icon={ChevronRight}
            aria-label={t('Next page')}
            disabled={page >= pages}
            onClick={() => goTo(page + 1)}
          />
        </>
      )}
    </nav>
  );
}
