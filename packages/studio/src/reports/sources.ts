import type { DatasetDefinition } from '@objectsmith/spec';
import { createContext, use } from 'react';
import type { Field, Model } from '../fields/model.js';
import { fieldAt } from '../fields/paths.js';
import { useWorkspace } from '../session/workspace.js';

/** A dataset, as one user meets it. */
export interface Source {
  dataset: DatasetDefinition;
  /** The server does not have it as it is here, so a query takes it along. */
  isInline: boolean;
  /** Its object, if the user may read that. */
  model: Model | undefined;
}

/** In a designer, the datasets that are not published as they are. */
export const UnpublishedContext = createContext<readonly DatasetDefinition[]>([]);

/** Finds datasets by name. */
export function useSources(): (name: string | undefined) => Source | undefined {
  const [workspace, unpublished] = [useWorkspace(), use(UnpublishedContext)];
  return (name) => {
    const all = [...unpublished, ...workspace.analytics.datasets];
    const dataset = all.find((each) => each.name === name);
    if (!dataset) return undefined;
    const model = workspace.readable(dataset.object);
    return { dataset, isInline: unpublished.includes(dataset), model };
  };
}

/** A field by its name, its path, or the name of its dimension. */
export function fieldIn(source: Source | undefined, name: string): Field | undefined {
  if (!source?.model) return undefined;
  const dimension = source.dataset.dimensions?.find((each) => each.name === name);
  return fieldAt(source.model, name) ?? (dimension && fieldAt(source.model, dimension.field));
}
