import { hash } from 'node:crypto';

const UUIDS = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

/** The part of a time-ordered id that is its time and its count. */
const ORDERED = 26;

export function uuidsIn(text: string): string[] {
  return text.match(UUIDS) ?? [];
}

export function isUuid(id: string): boolean {
  return uuidsIn(id)[0] === id;
}

/** An id's stand-in in an organization. It is worked out and not looked up, so no map of ids fills the memory. Ids keep their order. */
export function derivedId(organizationId: string, id: string): string {
  const digest = hash('sha256', `${organizationId} ${id}`);
  const whole = digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  return isUuid(id) ? id.slice(0, ORDERED) + whole.slice(ORDERED) : whole;
}
