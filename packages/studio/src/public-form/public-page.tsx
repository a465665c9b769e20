import type { RouteAnswer } from '@objectsmith/spec';
import { FileQuestion } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { FormAddressContext } from '../fields/files/form-address.js';
import { api } from '../server/client.js';
import { hasCode, messageOf } from '../server/refusals.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Failure } from '../ui/failure.js';
import { Loading } from '../ui/loading.js';
import { followLanguage } from '../words/language.js';
import { t } from '../words/t.js';
import './public-form.css';
import { PublicForm } from './public-form.js';

const ADDRESS = {
  slug: location.pathname.split('/')[2] ?? '',
  query: { org: new URLSearchParams(location.search).get('org') ?? undefined },
};

/** The page at `/forms/<slug>`. It is apart from the rest of Studio, so that a phone loads little. */
export function PublicPage(): ReactNode {
  const [answer, setAnswer] = useState<RouteAnswer<'getForm'> | Error>();
  useEffect(() => {
    api.getForm(ADDRESS).then((form) => {
      if (!followLanguage(form.language)) setAnswer(form);
    }, setAnswer);
  }, []);

  function content(): ReactNode {
    if (!answer) return <Loading />;
    if (!(answer instanceof Error)) {
      return (
        <FormAddressContext value={{ slug: ADDRESS.slug, ...ADDRESS.query }}>
          <PublicForm
            {...answer}
            ask={(body) => api.getFormStates({ ...ADDRESS, body })}
            send={(body, idempotencyKey) => api.submitForm({ ...ADDRESS, body, idempotencyKey })}
          />
        </FormAddressContext>
      );
    }
    return hasCode(answer, 'FORM_NOT_FOUND') ? (
      <Empty icon={FileQuestion} title={messageOf(answer)}>
        {t('It may have been closed, or the link is not whole.')}
      </Empty>
    ) : (
      <Failure
        error={answer}
        action={<Button onClick={() => location.reload()}>{t('Try again')}</Button>}
      />
    );
  }
  return <main className="public-form stack">{content()}</main>;
}
