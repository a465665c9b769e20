import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { keyOf, useContents } from '../packages/package-contents.js';
import { useWorkspace } from '../session/workspace.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { Loaded } from '../ui/loaded.js';
import { useParameter } from '../ui/use-parameter.js';
import './editors.css';
import { ItemEditor } from './item-editor.js';
import { loadItem } from './stored-item.js';

export function ItemScreen(): ReactNode {
  const key = { type: useParameter('type'), name: useParameter('name') };
  const entry = useContents().entries.find((each) => keyOf(each) === keyOf(key));
  const isAuthor = useWorkspace().holds('manage_metadata');
  const query = useQuery({
    queryKey: ['item', key, isAuthor],
    queryFn: () => loadItem(key, isAuthor),
  });
  if (!entry) return <NotFoundScreen />;
  return (
    <Loaded query={query}>
      {(stored) =>
        stored ? <ItemEditor key={keyOf(key)} entry={entry} stored={stored} /> : <NotFoundScreen />
      }
    </Loaded>
  );
}
