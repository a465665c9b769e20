import { useQuery } from '@tanstack/react-query';
import type { ItemKey } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { addressOf } from '../addresses.js';
import { keyOf, useContents } from '../packages/package-contents.js';
import { useWorkspace } from '../session/workspace.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { Loaded } from '../ui/loaded.js';
import { useKept } from '../ui/unsaved-work.js';
import { useParameter } from '../ui/use-parameter.js';
import './editors.css';
import { ItemEditor } from './item-editor.js';
import { loadItem } from './stored-item.js';

export function ItemScreen(): ReactNode {
  const item = { type: useParameter('type'), name: useParameter('name') };
  return <Item key={keyOf(item)} item={item} />;
}

/** A link may name any package, as a plan's problems and a diagram do. It leads on to the item's own. */
function Item({ item }: { item: ItemKey }): ReactNode {
  const { id, entries } = useContents();
  const entry = useKept(entries.find((each) => keyOf(each) === keyOf(item)));
  const isAuthor = useWorkspace().holds('manage_metadata');
  const query = useQuery({
    queryKey: ['item', item, isAuthor],
    queryFn: () => loadItem(item, isAuthor),
  });
  const data = useKept(query.data);
  return (
    <Loaded query={{ ...query, data }}>
      {(stored) => {
        if (stored?.packageId && stored.packageId !== id) {
          return <Navigate to={addressOf.item(stored.packageId, item)} replace />;
        }
        return stored && entry ? (
          <ItemEditor entry={entry} stored={stored} isGone={query.data === null} />
        ) : (
          <NotFoundScreen />
        );
      }}
    </Loaded>
  );
}
