import type { ObjectDefinition } from '@objectsmith/spec';
import { labelOf } from '../../text/words.js';
import type { Choice } from '../../ui/select.js';

/** Objects, to choose one from. */
export function objectChoices(objects: readonly ObjectDefinition[] = []): Choice[] {
  return objects.map((object) => ({
    value: object.name,
    label: `${labelOf(object)} (${object.name})`,
  }));
}
