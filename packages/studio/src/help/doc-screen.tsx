import type { DocDefinition } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { useParameter } from '../ui/use-parameter.js';
import { t } from '../words/t.js';
import { Contents } from './contents.js';
import { DocText } from './doc-text.js';
import { BOOKS_QUERY, DOCS_QUERY, docsOn, shelvesOf, titleOf } from './help-queries.js';

/** One help page, beside the others of its book. */
export function DocScreen(): ReactNode {
  const name = useParameter('name');
  return (
    <Loaded query={useQuery(DOCS_QUERY)}>{(docs) => <Doc key={name} {...{ name, docs }} />}</Loaded>
  );
}

function Doc({ name, docs }: { name: string; docs: DocDefinition[] }): ReactNode {
  const isIt = (doc: DocDefinition): boolean => doc.name === name;
  const { data: books = [] } = useQuery(BOOKS_QUERY);
  const shelf = shelvesOf(books, docs).find((each) => docsOn(each).some(isIt));
  const pages = shelf ? docsOn(shelf) : [];
  const at = pages.findIndex(isIt);
  const [before, doc, after] = [pages[at - 1], pages[at], pages[at + 1]];
  if (!shelf || !doc) return <NotFoundScreen />;
  return (
    <Page title={titleOf(doc)} parent={{ label: t('Help'), to: '/help' }}>
      <div className="help-page">
        <div className="card padded stack">
          <DocText content={doc.content ?? ''} />
          <p className="neighbours">
            {before && (
              <Link to={addressOf.doc(before.name)}>
                {t('Previous: {title}', { title: titleOf(before) })}
              </Link>
            )}
            {after && (
              <Link to={addressOf.doc(after.name)} rel="next">
                {t('Next: {title}', { title: titleOf(after) })}
              </Link>
            )}
          </p>
        </div>
        {pages.length > 1 && <Contents shelf={shelf} />}
      </div>
    </Page>
  );
}
