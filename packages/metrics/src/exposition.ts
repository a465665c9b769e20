import { BOUNDS, type Durations } from './durations.js';

/** Their values come from the code, never from a user, so they need no escaping. */
export type Labels = Readonly<Record<string, string | number>>;

export type Series<Value = number> = readonly [Labels, Value];

/** A metric with all its series, in Prometheus's text format. */
export function family(
  type: 'counter' | 'gauge',
  name: string,
  help: string,
  series: number | readonly Series[],
): string {
  const all = typeof series === 'number' ? [[{}, series] as const] : series;
  return head(type, name, help) + all.map(([labels, value]) => line(name, labels, value)).join('');
}

/** The same for a histogram, in seconds. */
export function histogram(
  name: string,
  help: string,
  series: readonly Series<Durations>[],
): string {
  let text = head('histogram', name, help);
  for (const [labels, { buckets, milliseconds }] of series) {
    let count = 0;
    for (const [at, bound] of BOUNDS.entries()) {
      count += buckets[at] ?? 0;
      const le = bound === Infinity ? '+Inf' : bound / 1000;
      text += line(`${name}_bucket`, { ...labels, le }, count);
    }
    text += line(`${name}_sum`, labels, milliseconds / 1000) + line(`${name}_count`, labels, count);
  }
  return text;
}

function head(type: string, name: string, help: string): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n`;
}

function line(name: string, labels: Labels, value: number): string {
  const pairs = Object.entries(labels).map(([label, text]) => `${label}="${text}"`);
  return `${name}${pairs.length > 0 ? `{${pairs.join()}}` : ''} ${value}\n`;
}
