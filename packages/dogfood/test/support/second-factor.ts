import { URI } from 'otpauth';
import { PASSWORD } from './app.js';
import { setClock } from './clock.js';

const PERIOD_MS = 30_000;

/** An authenticator app. Each code is a new one: where the next is not yet due, the clock moves on. */
export function phoneOf(uri) {
  const totp = URI.parse(uri);
  const codeAt = (period) => totp.generate({ timestamp: period * PERIOD_MS });
  const now = () => Math.floor(Date.now() / PERIOD_MS);
  let last = 0;
  return {
    key: totp.secret,
    code() {
      last = Math.max(last + 1, now());
      if (last > now() + 1) setClock(last * PERIOD_MS);
      return codeAt(last);
    },
    /** Some codes that are not right at this time. */
    wrong(count) {
      const right = [-1, 0, 1, 2].map((offset) => codeAt(now() + offset));
      const codes = Array.from({ length: count + 4 }, (_, at) => String(100_000 + at));
      return codes.filter((code) => !right.includes(code)).slice(0, count);
    },
  };
}

/** Turns a signed-in user's second factor on. Gives their phone and their backup codes. */
export async function enrol(user, password = PASSWORD) {
  const { totpURI, backupCodes } = await user.ok('POST', '/auth/two-factor/enable', { password });
  const phone = phoneOf(totpURI);
  await user.ok('POST', '/auth/two-factor/verify-totp', { code: phone.code() });
  return { ...phone, backupCodes };
}

export const challengeOf = async (app, { email }, password = PASSWORD) =>
  (await app.anonymous.ok('POST', '/auth/sign-in/email', { email, password })).challenge;

export const requireFactor = (admin, isRequired = true) =>
  admin.ok('POST', '/auth/organization/two-factor', { isRequired });

/** Leaves a row in each table of the second factor, by an admin. The rule then holds for their organization. */
export async function fillSecondFactor(app, admin) {
  await enrol(admin);
  await requireFactor(admin);
  await challengeOf(app, admin);
}

/** The same for the fixture of a format, whose other users are to go on without one. */
export async function addSecondFactorRows(app) {
  const admin = await app.member({ role: 'admin' });
  await fillSecondFactor(app, admin);
  app.sql("update sys_second_factor_rule set organization_id = 'elsewhere'");
  app.sql("update sys_verification set expires_at = '9999'");
  // A change of identity data, so that the server reads the rules again.
  await admin.ok('POST', '/auth/sign-out');
}
