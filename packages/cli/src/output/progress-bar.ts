const WIDTH = 24;
const REDRAW_MS = 100;

/** One line of progress, as it is drawn. */
function formatProgress(
  label: string,
  done: number | undefined,
  total: number | undefined,
): string {
  if (done === undefined) return label;
  const count = (value: number): string => value.toLocaleString('en-US');
  if (total === undefined) return `${label} ${count(done)}`;
  const share = total === 0 ? 1 : Math.min(1, done / total);
  const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
  return `${label} ${bar} ${Math.floor(share * 100)}% ${count(done)}/${count(total)}`;
}

/** Runs work that says how far it is, and shows that on a terminal. */
export async function withProgressBar<Result>(
  work: (show: (label: string, done?: number, total?: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  let drawnAt = 0;
  try {
    return await work((label, done, total) => {
      if (Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      const line = formatProgress(label, done, total).slice(0, (process.stderr.columns || 80) - 1);
      process.stderr.write(`\r${line}\u001b[K`);
    });
  } finally {
    process.stderr.write('\r\u001b[K');
  }
}
