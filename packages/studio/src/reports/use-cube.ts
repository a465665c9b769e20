import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { READERS_ZONE } from '../text/moments.js';
import { describeAnswer } from './describe-answer.js';
import { Cube } from './figures/cube.js';
import type { Question } from './questions/question.js';
import type { Source } from './sources.js';

/** "Today" and "overdue" change without any write, also on a screen that nobody touches. */
const REREAD_MS = 5 * 60_000;

export interface CubeQuery {
  /** Absent while other figures than those asked for are all there is, and once a read has failed. */
  cube: Cube | undefined;
  error: Error | null;
  retry: () => void;
}

/** The answer to a question. Its days are the organization's, so that colleagues see the same figures. */
export function useCube({ dataset, isInline, model }: Source, question: Question): CubeQuery {
  const timezone = useWorkspace().organization?.timeZone ?? READERS_ZONE;
  const selection = { ...question.selection, timezone };
  const { data, error, refetch } = useQuery({
    queryKey: ['figures', dataset, selection],
    queryFn: ({ signal }) =>
      client.analytics.query(isInline ? dataset : dataset.name, selection, { signal }),
    // Nothing keeps an answer up to date once its screen is left.
    gcTime: 0,
    refetchInterval: REREAD_MS,
    meta: { live: true },
  });
  const kind = selection.compareTo?.kind;
  const cube = useMemo(
    () => data && new Cube(describeAnswer(data, dataset, model, kind)),
    [data, dataset, model, kind],
  );
  return { cube: error ? undefined : cube, error, retry: () => void refetch() };
}
