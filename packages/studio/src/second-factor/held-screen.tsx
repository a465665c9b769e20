import { routeOfCode } from '@objectsmith/client';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { Door } from '../session/door.js';
import { useRestart } from '../session/use-restart.js';
import { Button } from '../ui/button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { Form } from '../ui/form.js';
import { t } from '../words/t.js';
import { CodeField } from './code-field.js';
import { SetupDialog } from './setup-dialog.js';
import { STATUS_QUERY } from './status-query.js';

const TITLE = t('Your organization requires a second factor');
const WHY = t('Set one up to go on. It takes about a minute.');

/** Stands in for Studio until its user has given a code, or has set up the second factor that their organization requires. */
export function HeldScreen({ needsCode }: { needsCode: boolean }): ReactNode {
  const signOut = useRestart(() => api.signOut(), '/sign-in');
  return (
    <Door title={needsCode ? t('Enter your code') : TITLE} description={needsCode ? '' : WHY}>
      {needsCode ? <CodeForm /> : <WaysOn />}
      <Failure error={signOut.error} />
      <Button variant="quiet" busy={signOut.isPending} onClick={() => signOut.mutate()}>
        {t('Sign out')}
      </Button>
    </Door>
  );
}

/** The same over an open screen, so that no unsaved edit is lost. */
export function HeldDialog(): ReactNode {
  const [isSettingUp, setSettingUp] = useState(false);
  if (isSettingUp) return <SetupDialog onClose={() => setSettingUp(false)} />;
  return (
    <Dialog
      title={TITLE}
      description={WHY}
      closeLabel={t('Leave')}
      onClose={() => location.assign('/')}
      actions={
        <Button variant="primary" onClick={() => setSettingUp(true)}>
          {t('Set up a second factor')}
        </Button>
      }
    />
  );
}

function CodeForm(): ReactNode {
  const [code, setCode] = useState('');
  const verify = useAction(() => api[routeOfCode(code)]({ body: { code } }));
  return (
    <Form onSubmit={verify.mutate}>
      <CodeField value={code} onChange={setCode} />
      <Failure error={verify.error} />
      <Button type="submit" variant="primary" busy={verify.isPending}>
        {t('Sign in')}
      </Button>
    </Form>
  );
}

function WaysOn(): ReactNode {
  const { data: status } = useQuery(STATUS_QUERY);
  const all = useQuery({ queryKey: ['organizations'], queryFn: () => api.listOrganizations() });
  const others = all.data?.filter(({ id }) => status?.requiredBy.includes(id) === false);
  const choose = useRestart((organizationId: string) =>
    api.setActiveOrganization({ body: { organizationId } }).then(() => organizationId),
  );
  return (
    <>
      <DialogButton variant="primary" dialog={(close) => <SetupDialog onClose={close} />}>
        {t('Set up a second factor')}
      </DialogButton>
      {others?.map(({ id, name }) => (
        <Button key={id} onClick={() => choose.mutate(id)}>
          {t('Switch to {name}', { name })}
        </Button>
      ))}
      <Failure error={choose.error ?? all.error} />
    </>
  );
}
