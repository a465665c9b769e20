import { useMemo, type ReactNode } from 'react';
import { Outlet, useOutletContext } from 'react-router';
import type { Model } from '../fields/model.js';
import { VocabularyContext, vocabularyOf } from '../server/plain-words.js';
import { useWorkspace } from '../session/workspace.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { useKept } from '../ui/unsaved-work.js';
import { useParameter } from '../ui/use-parameter.js';
import './records.css';

/** Finds the object for the screens of its records. */
export function ObjectLayout(): ReactNode {
  const name = useParameter('object');
  const { models } = useWorkspace();
  const model = useKept(models.find((each) => each.name === name));
  const vocabulary = useMemo(() => model && vocabularyOf(models, model), [models, model]);
  if (!vocabulary) return <NotFoundScreen />;
  return (
    <VocabularyContext value={vocabulary}>
      <Outlet key={name} context={model} />
    </VocabularyContext>
  );
}

/** The object that the screen is about. */
export function useModel(): Model {
  return useOutletContext<Model>();
}
