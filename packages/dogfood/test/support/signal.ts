/** A promise that the test settles. */
export function signal() {
  let fire;
  return Object.assign(new Promise((resolve) => (fire = resolve)), { fire });
}
