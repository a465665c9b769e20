/** How every script here ends. */
export const EXIT = { passed: 0, failed: 1, notMeasured: 3 } as const;

/** The exit code of several runs. A failure outranks what was not measured. */
export function worstOf(codes: readonly number[]): number {
  if (codes.some((code) => code !== EXIT.passed && code !== EXIT.notMeasured)) return EXIT.failed;
  return codes.includes(EXIT.notMeasured) ? EXIT.notMeasured : EXIT.passed;
}
