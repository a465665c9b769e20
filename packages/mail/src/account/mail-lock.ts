import type { Transaction } from '@objectsmith/driver-sql';
import type { Foundation } from '@objectsmith/feature';
import type { User } from '@objectsmith/spec';
import type { Mailer } from '../mailer.js';
import { wordAccountMail } from './wording.js';

/** Tells a user that wrong codes have locked their account. The browser that gave them is not theirs, so it chooses no language. */
export async function mailLock(
  { environment, baseUrl }: Foundation,
  mailer: Mailer,
  transaction: Transaction,
  { email, name }: User,
): Promise<void> {
  const setting = { registry: environment.current.registry, baseUrl: baseUrl(), locale: null };
  const message = await wordAccountMail(setting, 'lock', {
    url: `${baseUrl()}/account`,
    email,
    name,
  });
  await mailer.queue(transaction, { organizationId: null, kind: 'lock', to: [email], message });
}
