import { z } from 'zod';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** The name of a zone in the IANA database. */
export const TimeZoneSchema = z.string().refine(isTimeZone, 'Expected a zone such as Europe/Paris');
