import { ObjectsmithError } from '@objectsmith/core';
import { isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';

/** The most that a tool answers. Common clients take about 25,000 tokens. */
export const ANSWER_BYTES = 40_000;

/** A list or an object first cuts its members down to this share of its room, and only then leaves some out. */
export const SHARE = 1 / 8;

/** The key of what stands in place of a part that is left out. */
export const CUT = '$cut';

const NOTE = `This answer is not whole. Each "${CUT}" says what is missing there.`;

/** The least room in which a member is worth showing. */
const LEAST_BYTES = 600;

/** Where a value stands in its answer. Absent where the call cannot be repeated to read on. */
type Place = string | undefined;

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** An answer that fits. If its call only `reads`, each cut names the `part` with which to read on. */
export function bounded(answer: JsonObject, reads: boolean): Json {
  if (bytesOf(answer) <= ANSWER_BYTES) return answer;
  const room = ANSWER_BYTES - bytesOf({ incomplete: NOTE });
  return { incomplete: NOTE, ...(fit(answer, room, reads ? '' : undefined) as JsonObject) };
}

/** The part of an answer that a cut has named, as in `/record/notes@2000`. It may be cut in turn. */
export function partOf(answer: JsonObject, part: string): Json {
  const [, place, from = '0'] = /^((?:\/[^/@]+){0,100})(?:@(\d+))?$/.exec(part) ?? [];
  const value = place?.split('/').slice(1).reduce<Json | undefined>(memberOf, answer);
  if (value === undefined || part.length > ANSWER_BYTES * SHARE) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `The answer has no such part. Leave "part" out, or copy it from a "${CUT}" and keep the other arguments.`,
    );
  }
  const room = ANSWER_BYTES - bytesOf({ part, value: 0 });
  return { part, value: fit(value, room, place, Number(from)) };
}

/** Whether a value holds a cut, and so is not fit to be written back. */
export function holdsCut(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.hasOwn(value, CUT) || Object.values(value).some(holdsCut);
}

/** A key that would not fit in a place is named by its number. */
function segmentOf(key: string, at: number): string {
  return /^[\w$.-]{1,100}$/.test(key) ? key : `#${at}`;
}

function memberOf(value: Json | undefined, segment: string): Json | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  return Object.entries(value).find(([key], at) => segmentOf(key, at) === segment)?.[1];
}

function cutOf(unit: string, shown: number, all: number, place: Place): JsonObject {
  const rest =
    place === undefined
      ? 'A tool that reads can give them.'
      : `To read on, repeat the call with part: "${place}@${shown}".`;
  return { [CUT]: `${all - shown} of ${all} ${unit} are left out. ${rest}` };
}

function fit(value: Json, room: number, place: Place, from = 0): Json {
  if (typeof value === 'string') return fitText(value, room, place, from);
  if (typeof value !== 'object' || value === null) return value;

  const isList = !isJsonObject(value);
  const unit = isList ? 'members' : 'keys';
  const all = Object.entries(value);
  const members = all.slice(from).map(([key, member], at) => ({
    key,
    member,
    place: place === undefined ? place : `${place}/${segmentOf(key, from + at)}`,
    frame: isList ? 1 : bytesOf(key) + 2,
    size: bytesOf(member),
  }));
  const reserve = bytesOf(cutOf(unit, all.length, 2 * all.length, place)) + 2;
  const least = Math.max(room * SHARE, LEAST_BYTES + reserve);
  const costOf = (cap: number): number =>
    members.reduce((sum, { frame, size }) => sum + frame + Math.min(size, cap), 2);

  let left = room - (costOf(least) > room ? reserve : 0);
  const cap = Math.max(
    least,
    largest(room, (each) => costOf(each) <= room),
  );
  const end = members.findIndex(({ frame, size }) => (left -= frame + Math.min(size, cap)) < 0);
  const shown = members
    .slice(0, end < 0 ? undefined : end)
    .map(
      (each) =>
        [each.key, each.size > cap ? fit(each.member, cap, each.place) : each.member] as const,
    );
  const cut = end < 0 ? undefined : cutOf(unit, from + end, all.length, place);
  return isList
    ? [...shown.map(([, member]) => member), ...(cut ? [cut] : [])]
    : { ...Object.fromEntries(shown), ...cut };
}

/** A text that is cut becomes an object, so that nobody takes its start for the whole. */
function fitText(text: string, room: number, place: Place, from: number): Json {
  if (bytesOf(text.slice(from)) <= room) return text.slice(from);
  const upTo = (length: number): JsonObject => {
    const start = text.slice(from, from + length).replace(/[\ud800-\udbff]$/, '');
    return { start, ...cutOf('characters', from + start.length, text.length, place) };
  };
  return upTo(largest(room, (length) => bytesOf(upTo(length)) <= room));
}

/** The largest whole number up to a bound that fits, or 0. */
function largest(bound: number, fits: (each: number) => boolean): number {
  let [low, high] = [0, Math.floor(bound)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
