import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { addressOf } from '../addresses.js';
import { t } from '../words/t.js';
import { titleOf, type Shelf } from './help-queries.js';

/** The pages of one book. */
export function Contents({ shelf }: { shelf: Shelf }): ReactNode {
  const { book, chapters } = shelf;
  const title = book ? titleOf(book) : t('Help pages');
  return (
    <nav className="card padded stack contents" aria-label={title}>
      <h2>{title}</h2>
      {typeof book?.description === 'string' && <p className="muted">{book.description}</p>}
      {chapters.map(({ label, docs }, at) => (
        <div key={at}>
          {typeof label === 'string' && <h3>{label}</h3>}
          <ul>
            {docs.map((doc, index) => (
              <li key={index}>
                <NavLink to={addressOf.doc(doc.name)}>{titleOf(doc)}</NavLink>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
