import type { IncomingHttpHeaders } from 'node:http';
import type { ItemRow, Registry } from '@objectsmith/registry';
import type { EmailTemplateDefinition, Mail } from '@objectsmith/spec';
import { plainMessage, type Message } from '../message.js';
import { fillTemplate } from '../templates/fill-template.js';
import { placeholdersOf } from '../templates/placeholders.js';
import { inLocale, originalOf, translationsOf } from '../templates/translations.js';

type AccountKind = Exclude<Mail['kind'], 'notice'>;

/** What a template of account mail is given. An invitation adds `organization`, `inviter` and `role`. */
type Values = { url: string; email: string } & Partial<
  Record<'name' | 'organization' | 'inviter' | 'role', string>
>;

interface Wording {
  /** The name of the template that takes its place. */
  template: string;
  subject(values: Values): string;
  body(values: Values): string;
}

const WORDINGS: Record<AccountKind, Wording> = {
  invitation: {
    template: 'auth.invitation',
    subject: ({ organization = '' }) => `You are invited to join ${organization}`,
    body: ({ inviter = '', organization = '' }) =>
      `${inviter} has invited you to join ${organization}.\n\nOpen this link within seven days to accept:`,
  },
  reset: {
    template: 'auth.password_reset',
    subject: () => 'Reset your password',
    body: ({ email }) =>
      `Someone asked to reset the password of ${email}. If that was not you, ignore this mail, and nothing changes.\n\nTo choose a new password, open this link within an hour:`,
  },
  verification: {
    template: 'auth.verify_email',
    subject: () => 'Verify your email address',
    body: ({ email }) =>
      `An account has the address ${email}. If you did not make it or ask for this mail, do not confirm it. To take the account over, choose "Forgot password" at the sign-in.\n\nTo confirm that it is yours, open this link within a day:`,
  },
  lock: {
    template: 'auth.codes_locked',
    subject: () => 'Someone may know your password',
    body: ({ email }) =>
      `Someone got past the first step of signing in as ${email}, and then gave too many wrong codes. Codes from your authenticator app are refused for a while, except in a browser that you have signed in with before. Backup codes work anywhere.\n\nIf that was not you, sign in and change your password. That also lifts the lock:`,
  },
};

const NAMES = Object.values(WORDINGS).map(({ template }) => template);

export function isAccountTemplate(name: string): boolean {
  return name.startsWith('auth.');
}

/**
 * Why a template does not word account mail, as a clause. Whoever writes one could have its link sent to them, in
 * the address of an image, and so take any account. That is why only the app's own code may.
 */
export function whyUnused(
  row: ItemRow,
  template: EmailTemplateDefinition,
  registry: Registry,
): string | undefined {
  if (!NAMES.includes(originalOf(template))) return `account mail uses ${NAMES.join(', ')}`;
  const isCode = registry.packages.get(row.packageId ?? '')?.source === 'code';
  if (!isCode || registry.row(row, 'package') !== row) {
    return "only a package in the app's config can word account mail";
  }
  const links = placeholdersOf(template).filter(({ path }) => path === 'url');
  const lacking = (['bodyHtml', 'bodyText'] as const).find(
    (key) => template[key] && !links.some((link) => link.key === key),
  );
  return lacking && `its "${lacking}" lacks the link, {{url}}`;
}

/** The language that a browser asks for first. */
export function localeOf(headers: IncomingHttpHeaders): string | null {
  return /^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}/i.exec(headers['accept-language'] ?? '')?.[0] ?? null;
}

/** An account mail in the app's own words, or else in ours. */
export async function wordAccountMail(
  { registry, baseUrl, locale }: { registry: Registry; baseUrl: string; locale: string | null },
  kind: AccountKind,
  values: Values,
): Promise<Message> {
  const wording = WORDINGS[kind];
  const shipped = translationsOf(registry, wording.template, (row) => registry.row(row, 'package'));
  const usable = shipped.filter((each) => whyUnused(each.row, each, registry) === undefined);
  const template = inLocale(usable, locale ?? undefined);
  if (!template) return plainMessage(wording.subject(values), wording.body(values), values.url);
  // Nobody is to be locked out because a template asks for a value that it is not given.
  return fillTemplate({ ...template, variables: [] }, values, baseUrl);
}
