import { expect } from 'vitest';
import { keyOf } from './keys.js';
import { challengeOf, enrol, requireFactor } from './second-factor.js';
import { begin, CLIENT, comeBack, person } from './sso.js';
import { organization } from './tenants.js';
import { removeOrganization } from './traces.js';

/**
 * Removes an organization whose admin has a record of `slip`, a key, a second factor and a provider.
 * It gives the check that another app restores it, and that each of these then works there.
 */
export async function leaveRemovedTenant(app, issuers) {
  const organizationId = await organization(app, 'gone');
  const admin = await app.member({ organizationId, role: 'admin', email: 'admin@gone.example' });
  await admin.create('slip', { name: 'Theirs' });
  const key = await keyOf(app, admin, ['records:read'], { objects: ['slip'] });
  await admin.ok('POST', '/auth/sso/register', {
    providerId: 'gone',
    issuer: `${issuers.url}/one`,
    domain: 'gone.example',
    oidcConfig: CLIENT,
    organizationId,
  });
  const phone = await enrol(admin);
  const member = await app.member({ organizationId });
  await requireFactor(admin);
  await removeOrganization(app.operator, organizationId);

  return async function check(other) {
    const agent = other.as(key.token);
    expect(await agent.verdict('GET', '/data/slip')).toBe('401 UNAUTHENTICATED');
    await other.operator.ok('POST', '/auth/organization/restore', { organizationId });
    expect(await agent.verdict('POST', '/data/slip', {})).toMatch(/^403/);
    expect(await other.as(member.token).verdict('GET', '/data/slip')).toBe(
      '403 SECOND_FACTOR_REQUIRED',
    );

    const code = { code: phone.code(), challenge: await challengeOf(other, admin) };
    const { token } = await other.anonymous.ok('POST', '/auth/two-factor/verify-totp', code);
    const { url, cookie } = await begin(other.anonymous, { providerId: 'gone' });
    const vouched = await comeBack(
      other,
      await issuers.authorize(url, person(admin.email)),
      cookie,
    );
    for (const api of [agent, other.as(token), vouched]) {
      expect(await api.values('slip', 'name')).toEqual(['Theirs']);
    }
  };
}
