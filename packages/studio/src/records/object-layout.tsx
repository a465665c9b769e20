import type { ReactNode } from 'react';
import { Outlet, useOutletContext } from 'react-router';
import type { Model } from '../fields/model.js';
import { useWorkspace } from '../session/workspace.js';
import { NotFoundScreen } from '../shell/not-found-screen.js';
import { useParameter } from '../ui/use-parameter.js';
import './records.css';

/** Finds the object for the screens of its records. */
export function ObjectLayout(): ReactNode {
  const name = useParameter('object');
  const model = useWorkspace().models.find((each) => each.name === name);
  return model ? <Outlet key={name} context={model} /> : <NotFoundScreen />;
}

/** The object that the screen is about. */
export function useModel(): Model {
  return useOutletContext<Model>();
}
