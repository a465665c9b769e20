import { styleText } from 'node:util';

export type Style = 'bold' | 'dim' | 'green' | 'yellow' | 'red' | 'cyan';

/** Gives text a style, or leaves it. */
export type Paint = (style: Style, text: string) => string;

export const plain: Paint = (_style, text) => text;

/** Colour on a terminal, unless `NO_COLOR` is set; anywhere with `FORCE_COLOR`. */
export const paint: Paint = (style, text) => {
  const { NO_COLOR: off, FORCE_COLOR: forced } = process.env;
  const wanted = forced === undefined ? process.stdout.isTTY && !off : forced !== '0';
  return wanted ? styleText(style, text, { validateStream: false }) : text;
};

/** Text from a server or a file, made unable to steer the terminal. */
export function inert(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) =>
    character === '\n'
      ? ' '
      : JSON.stringify(character)
          .slice(1, -1)
          .replace(/\p{Cc}/gu, '?'),
  );
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, undefined, 2));
}

/** A number with its noun. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rows under a header, in aligned columns. */
export function printTable(header: string[], rows: string[][]): void {
  const lines = [header, ...rows.map((row) => row.map(inert))];
  const widths = header.map((_, at) =>
    lines.reduce((width, line) => Math.max(width, line[at]?.length ?? 0), 0),
  );
  const [head = '', ...body] = lines.map((line) =>
    line
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  console.log([paint('bold', head), ...body].join('\n'));
}

/** Shows, on a terminal, that long work goes on. */
export async function withProgress<Result>(label: string, work: Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work;
  const started = Date.now();
  const timer = setInterval(
    () => process.stderr.write(`\r${label}… ${Math.round((Date.now() - started) / 1000)}s`),
    1000,
  );
  try {
    return await work;
  } finally {
    clearInterval(timer);
    process.stderr.write('\r\u001b[K');
  }
}
