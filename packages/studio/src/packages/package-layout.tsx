import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { UninstalledScreen } from '../history/uninstalled-screen.js';
import { useWorkspace } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import { useKept } from '../ui/unsaved-work.js';
import { useParameter } from '../ui/use-parameter.js';
import { loadContents } from './package-contents.js';

/** Reads a package for the screens inside it. */
export function PackageLayout(): ReactNode {
  const id = useParameter('id');
  const isAuthor = useWorkspace().holds('manage_metadata');
  const query = useQuery({
    queryKey: ['package', id, isAuthor],
    queryFn: () => loadContents(id, isAuthor),
  });
  const data = useKept(query.data);
  return (
    <Loaded query={{ ...query, data }}>
      {(contents) =>
        contents ? <Outlet key={id} context={contents} /> : <UninstalledScreen id={id} />
      }
    </Loaded>
  );
}
