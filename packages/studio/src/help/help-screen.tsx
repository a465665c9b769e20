import { useQuery } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { SearchBox } from '../ui/search-box.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { Contents } from './contents.js';
import { BOOKS_QUERY, DOCS_QUERY, shelvesOf, titleOf } from './help-queries.js';
import './help.css';

/** Every book that the user may read, and a search through their pages. */
export function HelpScreen(): ReactNode {
  const [docs, books] = [useQuery(DOCS_QUERY), useQuery(BOOKS_QUERY)];
  const words = (useSearchValues()[0].get('q') ?? '').toLowerCase().split(/\s+/);
  const found = (docs.data ?? []).filter((doc) => {
    const text = `${titleOf(doc)} ${doc.content ?? ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const shelves = shelvesOf(books.data ?? [], found);
  return (
    <Page title={t('Help')} actions={<SearchBox label={t('Search the help')} />}>
      <Loaded query={docs}>
        {() => (
          <Loaded query={books}>
            {() =>
              shelves.length === 0 ? (
                <Empty icon={BookOpen} title={t('No help pages found')} />
              ) : (
                <div className="shelves">
                  {shelves.map((shelf) => (
                    <Contents key={shelf.book?.name ?? ''} shelf={shelf} />
                  ))}
                </div>
              )
            }
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
