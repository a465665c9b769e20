import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { titleOf } from '../fields/model.js';
import { RecordReference } from '../fields/record-reference.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';

const LATELY_DELETED = 100;

/** A link to a record that may have been deleted. One that is near the top of the trash gets its title from there. */
export function ChangedRecord({ object, id }: { object: string; id: string }): ReactNode {
  const model = useWorkspace().model(object);
  const { data, isLoading } = useQuery({
    queryKey: ['lately-deleted', object],
    queryFn: () => api.listTrash({ object, query: { top: LATELY_DELETED } }),
    enabled: model !== undefined,
  });
  if (isLoading) return '…';
  const deleted = data?.records.find((record) => record.id === id);
  return model && deleted ? titleOf(model, deleted) : <RecordReference object={object} id={id} />;
}
