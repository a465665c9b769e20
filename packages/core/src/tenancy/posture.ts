export const POSTURES = ['single', 'group', 'isolated'] as const;

/** How organizations share an environment. */
export type Posture = (typeof POSTURES)[number];

export interface Tenancy {
  posture: Posture;
  defaultOrganizationId: string;
}

/** Whether several organizations are kept apart. */
export function isWalled(posture: Posture): boolean {
  return posture !== 'single';
}
