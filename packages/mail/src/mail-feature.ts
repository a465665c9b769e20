import {
  staysBehind,
  type CoreParts,
  type FeatureWithRoutes,
  type Foundation,
} from '@objectsmith/feature';
import { daysAgo, sweep } from '@objectsmith/jobs';
import type { RulesByType } from '@objectsmith/registry';
import type { MAIL_ROUTES } from '@objectsmith/spec';
import { AccountLinks } from './account/account-links.js';
import { inviteByMail } from './account/invite-by-mail.js';
import { linkJob } from './account/link-job.js';
import { mailLock } from './account/mail-lock.js';
import { delivery } from './delivery.js';
import { mailEraser } from './mail-eraser.js';
import { listMail } from './list-mail.js';
import type { MailSettings } from './mail-settings.js';
import { Mailer } from './mailer.js';
import { MAILS, TOKENS } from './tables.js';
import { templateRules, type TemplateRules } from './templates/template-rules.js';

const KEEP_DAYS = 30;

/** It also serves the routes of `identity` that send mail. */
type Routes = keyof typeof MAIL_ROUTES | 'signUp' | 'inviteMember' | 'enableTwoFactor';

export interface MailFeature extends FeatureWithRoutes<Routes> {
  types: Pick<RulesByType, 'email_template'>;
  /** For other features to queue mail with. */
  mailerFor: (foundation: Foundation) => Mailer;
}

/** The mail queue, email templates, and the mail about accounts. `references` says which fields a template reads. */
export function mail(settings: MailSettings, references: TemplateRules['references']): MailFeature {
  const { smtp } = settings;
  const mailerFor = (foundation: Foundation): Mailer => new Mailer(foundation, settings);
  return {
    mailerFor,
    tables: [MAILS, TOKENS],
    archive: [
      staysBehind('Mail is sent by the server that queued it, so that it goes once.', MAILS),
    ],
    types: { email_template: templateRules(references) },
    signIn: (parts) => ({
      onLocked: (transaction, user) => mailLock(parts, mailerFor(parts), transaction, user),
    }),
    jobs: (parts) => [linkJob(parts, mailerFor(parts))],
    slowJobs: (parts) => (smtp ? [delivery(mailerFor(parts), smtp, parts.logger)] : []),
    clocks: ({ environment: { database } }) => [
      sweep(database, MAILS, 'id', () => ({ createdAt: daysAgo(KEEP_DAYS) })),
      sweep(database, TOKENS, 'id', () => ({ expiresAt: daysAgo(0) })),
    ],
    eraser: () => mailEraser,
    handlers(parts: CoreParts) {
      const mailer = mailerFor(parts);
      const links = new AccountLinks(parts, mailer);
      return {
        requestPasswordReset: (request) => links.requestLink('reset', request),
        resetPassword: (request) => links.resetPassword(request),
        sendVerificationEmail: (request) => links.requestLink('verification', request),
        verifyEmail: (request) => links.verify(request),
        signUp: (request) => links.signUp(request),
        enableTwoFactor: (request) => links.enableFactor(request),
        inviteMember: (request) => inviteByMail(parts, mailer, request),
        listMail: ({ query }) => listMail(parts.environment.database.reader, mailer, query),
      };
    },
  };
}
