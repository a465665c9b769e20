import { hasHooks, type HookSetting } from '../hooks/hooks-at.js';
import { storedFields } from '../model/object-model.js';
import { isCounted } from './derive-values.js';

/** A create or an update of one record. */
export interface SoleWrite {
  object: string;
  action: 'create' | 'update';
}

/** The kind of a write, unless trying it twice would show: a hook would run again, or a counter could skip a number. */
export function routineOf(setting: HookSetting, { object, action }: SoleWrite): string | undefined {
  const model = setting.schema.find(object);
  if (!model || model.system || hasHooks(setting, model, action)) return undefined;
  const takesNumber = action === 'create' && storedFields(model).some(isCounted);
  return takesNumber ? undefined : `${action} ${object}`;
}
