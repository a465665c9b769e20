import {
  fieldTraits,
  type FieldDefinition,
  type JsonObject,
  type RouteAnswer,
} from '@objectsmith/spec';
import { CircleCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { defaultsOf, FieldsForm } from '../fields/fields-form.js';
import type { ValueProps } from '../fields/kinds/kind-view.js';
import { PUBLIC_KINDS } from '../fields/kinds/public-kinds.js';
import { fieldOf } from '../fields/model.js';
import { memberOf } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Button } from '../ui/button.js';

type Props = RouteAnswer<'getForm'> & { send: (values: JsonObject) => Promise<unknown> };

function PublicControl(props: ValueProps): ReactNode {
  const { field } = props;
  const kind = memberOf(PUBLIC_KINDS, fieldTraits(field).kind);
  const Control = field.isList ? kind?.ListControl : kind?.Control;
  return Control && <Control {...props} />;
}

export function PublicForm({ object, form, objectSchema, send }: Props): ReactNode {
  const sections = form.sections
    .filter(({ fields }) => fields.length > 0)
    .map(({ label, fields }) => ({
      label,
      fields: fields.map(({ field }) =>
        fieldOf(object, field, memberOf(objectSchema.fields, field) as unknown as FieldDefinition),
      ),
    }));
  const [values, setValues] = useState(() => defaultsOf(sections));
  const [state, setState] = useState<'open' | 'sending' | 'sent' | Error>('open');
  const title = form.label ?? labelOf(objectSchema);
  useEffect(() => {
    document.title = title;
  }, [title]);

  function submit(): void {
    setState('sending');
    send(values).then(() => setState('sent'), setState);
  }
  if (state === 'sent') {
    return (
      <div className="card sent">
        <CircleCheck />
        <h1 tabIndex={-1} ref={(heading) => heading?.focus()}>
          {form.submitBehavior?.title ?? 'Thank you'}
        </h1>
        <p className="muted">{form.submitBehavior?.message ?? 'Your answer has been sent.'}</p>
      </div>
    );
  }
  return (
    <>
      <header>
        <h1>{title}</h1>
        {form.description && <p className="muted">{form.description}</p>}
      </header>
      <FieldsForm
        sections={sections}
        values={values}
        onChange={(name, value) => setValues((before) => ({ ...before, [name]: value }))}
        Control={PublicControl}
        error={state instanceof Error ? state : null}
        onSubmit={submit}
      >
        <Button type="submit" variant="primary" busy={state === 'sending'}>
          Send
        </Button>
      </FieldsForm>
    </>
  );
}
