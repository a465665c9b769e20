import { column, or, type Predicate } from '@objectsmith/driver-sql';
import { isJsonObject, type Json, type User } from '@objectsmith/spec';
import type { MemberErasure } from './eraser.js';

// For erasers of work that waits, and holds values in a JSON column meanwhile.

/** Stands for the user of such work. With none at all, it would act as the system. */
export const ERASED = '(erased)';

/** Finds the rows whose column may name one of some records. */
export function namesRecords(name: string, ids: readonly string[]): Predicate {
  return holdsAny(
    name,
    ids.map((id) => JSON.stringify(id)),
  );
}

/** Finds the rows whose column has one of some texts, also within a longer one. */
export function mentionsAny(name: string, texts: readonly string[]): Predicate {
  return holdsAny(name, texts.map(escaped));
}

/** Finds the rows whose column may mention a user. Another system may write their name or address in another case. */
export function mentionsUser(name: string, user: User): Predicate {
  return holdsAny(
    name,
    [user.id, user.email, user.name].filter(Boolean).map(escaped),
    'containsAnyCase',
  );
}

/** As in stored records, the heir owns what the user did, and other mentions are emptied. `redact` sees every text. */
export function withoutUser(
  held: Json,
  { user, heirId }: MemberErasure,
  redact = (text: string): string => text.replaceAll(user.email, ERASED),
): Json {
  const clean = (text: string): string => redact(text).replaceAll(user.id, ERASED);
  function without(value: Json, key = ''): Json {
    if (value === user.id) return key === 'owner_id' ? heirId : null;
    if (typeof value === 'string') return clean(value);
    if (Array.isArray(value)) {
      return value.filter((each) => each !== user.id).map((each) => without(each));
    }
    if (!isJsonObject(value)) return value;
    if (value.id === user.id) return { id: ERASED, name: ERASED, email: ERASED };
    return Object.fromEntries(
      Object.entries(value).map(([name, member]) => [
        [user.id, user.email].includes(name) ? ERASED : name,
        without(member, name),
      ]),
    );
  }
  return without(held);
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

function holdsAny(
  name: string,
  texts: readonly string[],
  match: 'contains' | 'containsAnyCase' = 'contains',
): Predicate {
  const subject = column(name);
  return or(...texts.map((text): Predicate => ({ kind: 'text', subject, match, text })));
}
