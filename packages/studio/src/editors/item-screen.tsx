import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { addressOf } from '../addresses.js';
import { keyOf, useContents } from '../packages/package-contents.js';
import { useWorkspace } from '../session/workspace.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { Loaded } from '../ui/loaded.js';
import { useParameter } from '../ui/use-parameter.js';
import './editors.css';
import { ItemEditor } from './item-editor.js';
import { loadItem } from './stored-item.js';

/** A link may name any package, as a plan's problems and a diagram do. It leads on to the item's own. */
export function ItemScreen(): ReactNode {
  const key = { type: useParameter('type'), name: useParameter('name') };
  const { id, entries } = useContents();
  const entry = entries.find((each) => keyOf(each) === keyOf(key));
  const isAuthor = useWorkspace().holds('manage_metadata');
  const query = useQuery({
    queryKey: ['item', key, isAuthor],
    queryFn: () => loadItem(key, isAuthor),
  });
  return (
    <Loaded query={query}>
      {(stored) => {
        if (stored?.packageId && stored.packageId !== id) {
          return <Navigate to={addressOf.item(stored.packageId, key)} replace />;
        }
        return stored && entry ? (
          <ItemEditor key={keyOf(key)} entry={entry} stored={stored} />
        ) : (
          <NotFoundScreen />
        );
      }}
    </Loaded>
  );
}
