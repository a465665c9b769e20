import { useLive } from '../live/use-live.js';
import { useWorkspace } from '../session/workspace.js';
import { objectsRead } from './objects-read.js';
import type { Question } from './questions/question.js';
import { useSources } from './sources.js';

/** Keeps the answers to all of a screen's questions up to date, through one stream. Says whether to ask them yet. */
export function useLiveFigures(questions: readonly Question[]): boolean {
  const [workspace, sourceOf] = [useWorkspace(), useSources()];
  const readable = workspace.models.filter(({ name }) => workspace.may('allowRead', name));
  const objects = questions.flatMap((question) => {
    const source = sourceOf(question.dataset);
    return source ? objectsRead(question, source, readable) : [];
  });
  return useLive([...new Set(objects)].sort());
}
