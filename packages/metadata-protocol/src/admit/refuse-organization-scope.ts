import { ObjectsmithError, type Posture } from '@objectsmith/core';

/** Metadata belongs to the environment. This reads the request as it came, because parsing strips the key. */
export function refuseOrganizationScope(
  request: Readonly<Record<string, unknown>>,
  posture: Posture,
  uninstalls: boolean,
): void {
  const key = uninstalls
    ? ['organizationId', 'allTenants'].find((name) => request[name] !== undefined)
    : undefined;
  if (key) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `An uninstall is always for the whole environment. Leave out "${key}".`,
    );
  }
  if (namesOrganization(request.organizationId)) {
    throw new ObjectsmithError(
      'NOT_OVERRIDABLE',
      `Under the "${posture}" posture, as under every other, metadata cannot be written for one organization. It belongs to the whole environment: leave out "organizationId".`,
    );
  }
}

/** Whether a value of `organizationId` is anything but empty. */
export function namesOrganization(value: unknown): boolean {
  return value !== undefined && value !== null && value !== '';
}
