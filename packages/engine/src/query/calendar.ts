import { groupBy, UTC, type Access } from '@objectsmith/core';
import { column, not, oneOf, type Predicate } from '@objectsmith/driver-sql';
import type { DateToken } from '@objectsmith/spec';
import type { TimeZones } from '../environment/time-zones.js';

/** The records whose organizations are in one time zone. */
export interface Zone {
  timeZone: string;
  where: Predicate;
}

/** What the dates in a filter go by. */
export interface Calendar {
  /** Every record is in one of them. */
  zones(): readonly Zone[];
  /** The zone that the request names, for the days and times that it spells out. */
  named?: string | undefined;
  /** The present, for a token of some kind. Whoever keeps the predicate learns from this how long it holds. */
  now(kind: DateToken['kind']): Date;
}

/** For a filter that is only checked. */
export const ANY_CALENDAR: Calendar = {
  zones: () => [{ timeZone: UTC, where: true }],
  now: () => new Date(),
};

/** The zones of the records that a caller reaches. A record outside tenancy is in the caller's own. */
export function zonesOf({ active, scope, isSystem }: Access, timeZones: TimeZones): Zone[] {
  const reached = scope.map(({ organizationId }) => organizationId);
  // In no organization, the runtime reads the records of all for a change of metadata.
  const [own, homes] =
    isSystem && !active
      ? [UTC, [...timeZones.chosen.keys()]]
      : [timeZones.of(active?.organizationId), reached];
  const others = homes.filter((id) => timeZones.of(id) !== own);
  const within = (ids: readonly string[]): Predicate => oneOf(column('organization_id'), ids);
  return [
    { timeZone: own, where: others.length === 0 || not(within(others)) },
    ...[...groupBy(others, (id) => timeZones.of(id))].map(([timeZone, ids]) => ({
      timeZone,
      where: within(ids),
    })),
  ];
}
