import {
  fieldTraits,
  type FieldDefinition,
  type JsonObject,
  type RouteAnswer,
} from '@objectsmith/spec';
import { CircleCheck } from 'lucide-react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { defaultsOf, FieldsForm } from '../fields/fields-form.js';
import type { ValueProps } from '../fields/kinds/kind-view.js';
import { PUBLIC_KINDS } from '../fields/kinds/public-kinds.js';
import { fieldOf } from '../fields/model.js';
import { useFieldStates } from '../fields/use-field-states.js';
import { hasCode } from '../server/refusals.js';
import { memberOf } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Button } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { LanguageSelect } from '../words/language-select.js';
import { t } from '../words/t.js';

type Props = RouteAnswer<'getForm'> & {
  send: (values: JsonObject, key: string) => Promise<unknown>;
  ask: (values: JsonObject) => Promise<RouteAnswer<'getFormStates'>>;
};

function PublicControl(props: ValueProps): ReactNode {
  const { field } = props;
  const kind = memberOf(PUBLIC_KINDS, fieldTraits(field).kind);
  const Control = field.isList ? kind?.ListControl : kind?.Control;
  return (
    Control && (
      <Suspense>
        <Control {...props} />
      </Suspense>
    )
  );
}

export function PublicForm({ object, form, objectSchema, locales, send, ask }: Props): ReactNode {
  const sections = form.sections
    .filter(({ fields }) => fields.length > 0)
    .map(({ label, fields }) => ({
      label,
      fields: fields.map(({ field }) =>
        fieldOf(object, field, memberOf(objectSchema.fields, field) as unknown as FieldDefinition),
      ),
    }));
  const [initial] = useState(() => defaultsOf(sections));
  const [values, setValues] = useState(initial);
  const offered = useFieldStates(sections, { values, sent: values, ask });
  const [state, setState] = useState<'open' | 'sending' | 'sent' | 'sent earlier' | Error>('open');
  // One key for the page, so that an answer which has arrived is not stored again, even after an edit.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  const title = form.label ?? labelOf(objectSchema);
  useEffect(() => {
    document.title = title;
  }, [title]);

  function submit(): void {
    setState('sending');
    send(values, key).then(
      () => setState('sent'),
      (thrown: unknown) => {
        const error = thrown as Error;
        setState(hasCode(error, 'IDEMPOTENCY_KEY_REUSED') ? 'sent earlier' : error);
      },
    );
  }
  if (state === 'sent' || state === 'sent earlier') {
    return (
      <div className="card sent">
        <CircleCheck />
        <h1 tabIndex={-1} ref={(heading) => heading?.focus()}>
          {form.submitBehavior?.title ?? t('Thank you')}
        </h1>
        <p className="muted">{form.submitBehavior?.message ?? t('Your answer has been sent.')}</p>
        {state === 'sent earlier' && (
          <Notice tone="warning">
            {t(
              'Your answer had arrived the first time, so the changes that you made after that are not in it.',
            )}
          </Notice>
        )}
      </div>
    );
  }
  return (
    <>
      <LanguageSelect ofApp={locales} hasAnswers={values !== initial} />
      <header>
        <h1>{title}</h1>
        {form.description && <p className="muted">{form.description}</p>}
      </header>
      <FieldsForm
        sections={offered}
        values={values}
        onChange={(name, value) => setValues((before) => ({ ...before, [name]: value }))}
        Control={PublicControl}
        error={state instanceof Error ? state : null}
        onSubmit={submit}
        isLocked={state === 'sending'}
      >
        <Button type="submit" variant="primary" busy={state === 'sending'}>
          {t('Send')}
        </Button>
      </FieldsForm>
    </>
  );
}
