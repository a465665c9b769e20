/** The milliseconds in each unit of time, from the longest. */
export const UNIT_MS = { days: 86_400_000, hours: 3_600_000, minutes: 60_000, seconds: 1000 };

export type Unit = keyof typeof UNIT_MS;

const UNITS = Object.keys(UNIT_MS) as Unit[];
const ISO = /^P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/;

/** The longest unit of which a duration is a whole number. */
export function unitOf(milliseconds: number): Unit {
  return UNITS.find((unit) => milliseconds % UNIT_MS[unit] === 0) ?? 'seconds';
}

/** The milliseconds of an ISO 8601 duration. Absent for another text, and for months and years, whose length varies. */
export function fromIso(text: string): number | undefined {
  const parts = ISO.exec(text)?.slice(1) as (string | undefined)[] | undefined;
  const lengths = [7 * UNIT_MS.days, ...Object.values(UNIT_MS)];
  return parts?.reduce((sum, part, at) => sum + Number(part ?? 0) * (lengths[at] ?? 0), 0);
}

export function toIso(milliseconds: number): string {
  const unit = unitOf(milliseconds);
  const count = milliseconds / UNIT_MS[unit];
  return unit === 'days' ? `P${count}D` : `PT${count}${unit.charAt(0).toUpperCase()}`;
}
