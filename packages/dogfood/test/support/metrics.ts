import { expect } from 'vitest';

/** A node's figures by their series, as in `objectsmith_pool_busy{pool="read"}`. */
export async function scrape(url, token) {
  const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect([response.status, response.headers.get('content-type')]).toEqual([
    200,
    'text/plain; version=0.0.4; charset=utf-8',
  ]);
  const lines = (await response.text()).split('\n').filter((line) => /^\w/.test(line));
  const figures = Object.fromEntries(
    lines.map((line) => line.split(/ (?=\S+$)/)).map(([series, value]) => [series, Number(value)]),
  );
  // No series comes twice, and each has a figure.
  expect(Object.values(figures).filter((value) => value >= 0)).toHaveLength(lines.length);
  return figures;
}
