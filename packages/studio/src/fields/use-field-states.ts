import type { FieldStates, JsonObject } from '@objectsmith/spec';
import { useEffect, useEffectEvent, useState } from 'react';
import { memberOf } from '../text/json.js';
import { useDebounced } from '../ui/use-debounced.js';
import type { FormSection } from './fields-form.js';
import { valueOf, type Field } from './model.js';

const OPEN: FieldStates = { readonly: [], hiddenOptions: {} };

interface Filling {
  /** All that the form shows. */
  values: JsonObject;
  /** What a save would send. */
  sent: JsonObject;
  ask: (sent: JsonObject) => Promise<FieldStates>;
}

/** A form's sections as `readonlyWhen` and `visibleWhen` leave them. Only the server works those out, so it is asked while the form is filled in. */
export function useFieldStates(
  sections: readonly FormSection[],
  { values, sent, ask }: Filling,
): FormSection[] {
  const hasConditions = sections.some(({ fields }) =>
    fields.some(
      (field) =>
        field.isEditable && (field.readonlyWhen !== undefined || conditionalIn(field).length > 0),
    ),
  );
  const question = useDebounced(hasConditions ? JSON.stringify(sent) : undefined);
  const [states, setStates] = useState<FieldStates>();
  const askAbout = useEffectEvent(ask);
  useEffect(() => {
    if (question === undefined) return undefined;
    let isLatest = true;
    // Where the question fails, the save itself gets the answer.
    void askAbout(JSON.parse(question) as JsonObject)
      .catch(() => OPEN)
      .then((answer) => isLatest && setStates(answer));
    return () => {
      isLatest = false;
    };
  }, [question]);

  function inState(field: Field): Field {
    const { name, options } = field;
    // An edit that has been locked out since stays within reach, so that it can be taken back.
    if (states?.readonly.includes(name) && !Object.hasOwn(sent, name)) {
      return { ...field, isEditable: false };
    }
    const hidden = states ? (memberOf(states.hiddenOptions, name) ?? []) : conditionalIn(field);
    const chosen = [valueOf(values, field)].flat();
    return hidden.length === 0
      ? field
      : {
          ...field,
          options: options?.filter(
            ({ value }) => !hidden.includes(value) || chosen.includes(value),
          ),
        };
  }
  return sections.map((section) => ({ ...section, fields: section.fields.map(inState) }));
}

function conditionalIn({ options = [] }: Field): string[] {
  return options.filter(({ visibleWhen = null }) => visibleWhen !== null).map(({ value }) => value);
}
