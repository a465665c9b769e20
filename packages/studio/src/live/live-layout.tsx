import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import type { Model } from '../fields/model.js';
import { useModel } from '../records/object-layout.js';
import { useWorkspace } from '../session/workspace.js';
import { useUndoShortcut } from '../ui/toasts.js';
import { useLive } from './use-live.js';

/** Keeps the screens that show an object's records up to date, with their related lists and the titles in their lookups. */
export function LiveLayout(): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const readable = workspace.models.filter(({ name }) => workspace.may('allowRead', name));
  const listed = readable.filter((each) => each.name === model.name || pointsTo(each, model));
  const shown = readable.filter((each) =>
    listed.some((other) => other === each || pointsTo(other, each)),
  );
  useLive(shown.map(({ name }) => name));
  useUndoShortcut();
  return <Outlet context={model} />;
}

function pointsTo({ fields }: Model, { name }: Model): boolean {
  return fields.some(({ reference }) => reference === name);
}
