import type { RouteAnswer } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { SESSION_QUERY } from '../session/session-query.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Badge } from '../ui/badge.js';
import { DialogButton } from '../ui/dialog-button.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { plural, t } from '../words/t.js';
import { EventsSection } from './events-section.js';
import { MemberFactors } from './member-factors.js';

type Rule = RouteAnswer<'getTwoFactorRule'>;

/** Whether the organization requires a second factor, and who has one. */
export function RuleScreen(): ReactNode {
  const query = useQuery({
    queryKey: ['second-factor-rule'],
    queryFn: () => api.getTwoFactorRule(),
  });
  return (
    <Loaded query={query}>
      {(rule) => (
        <>
          <Section
            title={t('Second factor')}
            description={t('Where it is required, a member without one can only set one up.')}
            actions={
              <DialogButton dialog={(close) => <RuleDialog rule={rule} onClose={close} />}>
                {rule.isRequired ? t('Make it optional') : t('Require it')}
              </DialogButton>
            }
          >
            <p className="card padded">
              <Badge tone={rule.isRequired ? 'good' : 'neutral'}>
                {rule.isRequired ? t('rule::Required') : t('Optional')}
              </Badge>{' '}
              {plural(
                rule.without.members,
                '{count} member has none.',
                '{count} members have none.',
              )}
            </p>
          </Section>
          <MemberFactors />
          <EventsSection events={rule.events} />
        </>
      )}
    </Loaded>
  );
}

function RuleDialog({ rule, onClose }: { rule: Rule; onClose: () => void }): ReactNode {
  // Another admin may turn the switch while this is open.
  const [isRequired] = useState(!rule.isRequired);
  const save = useAction(() => api.setTwoFactorRule({ body: { isRequired } }), onClose);
  const { data } = useQuery({ ...SESSION_QUERY, enabled: false });
  const isBlocked = isRequired && data?.session.secondFactor === null;
  const { keys } = rule.without;
  return (
    <ActionDialog
      title={isRequired ? t('Require a second factor?') : t('Make the second factor optional?')}
      description={
        isRequired
          ? t('Members without one have to set one up before they can go on.')
          : t('Members who have one keep it.')
      }
      submitLabel={isRequired ? t('Require it') : t('Make it optional')}
      isBlocked={isBlocked}
      action={save}
      onClose={onClose}
    >
      {isBlocked && (
        <Notice tone="warning" action={<LinkButton to="/account">{t('Set up')}</LinkButton>}>
          {t('Set up your own first.')}
        </Notice>
      )}
      {isRequired && keys > 0 && (
        <Notice tone="warning">
          {plural(
            keys,
            '{count} API key stops working until its member has a second factor.',
            '{count} API keys stop working until their members have a second factor.',
          )}
        </Notice>
      )}
    </ActionDialog>
  );
}
