import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { Loaded } from '../ui/loaded.js';
import { useParameter } from '../ui/use-parameter.js';
import { useModel } from './object-layout.js';
import { readRecords } from './read-records.js';

/** Reads the record that the address names. */
export function WithRecord({
  children,
}: {
  children: (record: JsonObject) => ReactNode;
}): ReactNode {
  const [workspace, model, id] = [useWorkspace(), useModel(), useParameter('id')];
  const query = useQuery({
    queryKey: ['record', model.name, id, [...model.byName.keys()]],
    queryFn: () =>
      readRecords(workspace, model, [...model.byName.values()], { where: { id }, count: false }),
  });
  return (
    <Loaded query={query}>
      {({ records: [record] }) =>
        record ? <Fragment key={id}>{children(record)}</Fragment> : <NotFoundScreen />
      }
    </Loaded>
  );
}
