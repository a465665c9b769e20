import type { ViewConfig, ViewDefinition } from '@objectsmith/spec';
import type { Model } from '../fields/model.js';
import { fieldAt } from '../fields/paths.js';

export interface SettingsProps {
  /** The view's object, with its drafts. */
  model: Model;
  config: ViewConfig;
  set: (changes: Partial<ViewConfig>) => void;
}

export interface PreviewProps {
  model: Model;
  view: ViewDefinition;
}

/** A field as a view lists it: its name, alone or with settings. */
export type Listed = string | { field: string; required?: boolean };

export function nameIn(listed: Listed): string {
  return typeof listed === 'string' ? listed : listed.field;
}

export function labelIn(model: Model, listed: Listed): string {
  return fieldAt(model, nameIn(listed))?.label ?? nameIn(listed);
}
