import { useEffect, useState, type ReactNode } from 'react';
import { NavigationType, Outlet, useNavigationType } from 'react-router';
import type { Field, Model } from '../fields/model.js';
import { stepsOf } from '../fields/paths.js';
import { useModel } from '../records/object-layout.js';
import { listViewsOf } from '../records/views.js';
import { useWorkspace } from '../session/workspace.js';
import { Loading } from '../ui/loading.js';
import { useUndoShortcut } from '../ui/toasts.js';
import { useLive } from './use-live.js';

/** The objects whose screens this window has shown. */
const visited = new Set<string>();

/** Keeps the screens that show an object's records up to date, with their related lists, and what their lookups, paths and summaries read. */
export function LiveLayout(): ReactNode {
  const [workspace, model] = [useWorkspace(), useModel()];
  const readable = workspace.models.filter(({ name }) => workspace.may('allowRead', name));
  const listed = readable.filter((each) => each.name === model.name || pointsTo(each, model));
  const shown = new Set([
    ...listed.flatMap((each) => [each.name, ...each.fields.map(({ reference }) => reference)]),
    ...listViewsOf(workspace, model)
      .flatMap(({ columns, conditions, order }) => [
        ...columns.map(({ name }) => name),
        ...[...conditions, ...order].map(({ field }) => field),
      ])
      .flatMap((path) => stepsOf(model, path).map(({ reference }) => reference)),
    ...model.fields.flatMap((field) => summedBy(model, field)),
  ]);
  const isReady = useLive(readable.map(({ name }) => name).filter((name) => shown.has(name)));
  useUndoShortcut();
  // Going back does not wait: the scroll position returns only to what is there at once.
  const [isReturn] = useState(
    useNavigationType() === NavigationType.Pop && visited.has(model.name),
  );
  useEffect(() => void visited.add(model.name), [model.name]);
  return isReady || isReturn ? <Outlet context={model} /> : <Loading />;
}

/** The objects that a summary adds up, at every level. */
function summedBy(model: Model, { isVirtual, summaryOperations: summary }: Field): string[] {
  const child = isVirtual && summary ? model.linked(summary.object) : undefined;
  const source = child?.byName.get(summary?.field ?? '');
  return child ? [child.name, ...(source ? summedBy(child, source) : [])] : [];
}

function pointsTo({ fields }: Model, { name }: Model): boolean {
  return fields.some(({ reference }) => reference === name);
}
