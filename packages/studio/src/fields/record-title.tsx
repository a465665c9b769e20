import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { titleOf } from './model.js';

/** The title of a record of which only the id is at hand. The id stands in for one that cannot be read. */
export function RecordTitle({ object, id }: { object: string; id: string }): ReactNode {
  const model = useWorkspace().model(object);
  const { data, isPending } = useQuery({
    queryKey: ['title', object, id],
    async queryFn() {
      if (!model) return id;
      const fields = [model.titleField?.name ?? 'id'];
      const [record] = (await client.records(object).list({ where: { id }, fields, count: false }))
        .records;
      return record ? titleOf(model, record) : id;
    },
    staleTime: 60_000,
  });
  return isPending ? '…' : (data ?? id);
}
