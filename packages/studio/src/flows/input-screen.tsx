import type { JsonObject } from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FieldControl } from '../fields/field-control.js';
import { defaultsOf, FieldsForm } from '../fields/fields-form.js';
import { HomeContext } from '../fields/home.js';
import { fieldOf } from '../fields/model.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Failure } from '../ui/failure.js';
import { useDebounced } from '../ui/use-debounced.js';
import type { ScreenProps } from './screen-props.js';

/** A screen with fields of its own, or with only its text. The server says which fields the inputs so far hide. */
export function InputScreen({ run, screen, resume, frame }: ScreenProps): ReactNode {
  const { organization } = useWorkspace();
  const fields = screen.fields.map((field) => fieldOf('', field.name, field));
  const [values, setValues] = useState<JsonObject>(() => defaultsOf([{ fields }]));
  const conditional = screen.fields.filter(({ visibleWhen }) => visibleWhen !== undefined);
  const inputs = useDebounced(values);
  const states = useQuery({
    queryKey: ['screen-states', screen.id, inputs],
    queryFn: () => api.getScreenStates({ ...run, body: { inputs, screenId: screen.id } }),
    enabled: conditional.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { pinned: true },
  });
  // Where the question fails, all are shown, and the answer itself is judged.
  const hidden = states.data?.hidden ?? (states.error ? [] : conditional.map(({ name }) => name));
  const shown = fields.filter(({ name }) => !hidden.includes(name));
  return frame({
    onSubmit: () => resume.mutate(values),
    children:
      shown.length === 0 ? (
        resume.error && <Failure error={resume.error} />
      ) : (
        <HomeContext value={organization?.id}>
          <FieldsForm
            sections={[{ fields: shown }]}
            values={values}
            onChange={(name, value) => setValues((before) => ({ ...before, [name]: value }))}
            Control={FieldControl}
            error={resume.error}
          />
        </HomeContext>
      ),
  });
}
