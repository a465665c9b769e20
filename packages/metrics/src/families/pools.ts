import type { Load } from '@objectsmith/turns';
import { family, type Series } from '../exposition.js';

export function poolFamilies(loads: Record<string, Load>): string[] {
  const of = (figure: keyof Load, scale = 1): Series[] =>
    Object.entries(loads).map(([pool, load]) => [{ pool }, load[figure] / scale]);
  return [
    family('gauge', 'objectsmith_pool_places', 'The places of a pool.', of('places')),
    family('gauge', 'objectsmith_pool_busy', 'Places that are in use.', of('busy')),
    family('gauge', 'objectsmith_pool_waiting', 'Work that waits for a place.', of('waiting')),
    family('counter', 'objectsmith_pool_waits_total', 'Waits that have ended.', of('waits')),
    family(
      'counter',
      'objectsmith_pool_wait_seconds_total',
      'The time that those waits took.',
      of('waitedMs', 1000),
    ),
    family(
      'counter',
      'objectsmith_pool_timeouts_total',
      'Waits that ended without a place.',
      of('timeouts'),
    ),
  ];
}
