/** When a run was started. Its id begins with that time, and outlives its log. */
export function beganAt(runId: string): string {
  return new Date(Number.parseInt(runId.replace('-', '').slice(0, 12), 16) || 0).toISOString();
}
