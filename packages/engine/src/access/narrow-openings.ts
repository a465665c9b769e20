import {
  and,
  anyOf,
  column,
  conjunctsOf,
  factor,
  listed,
  oneOf,
  type Predicate,
  type Related,
  type Source,
  type SqlValue,
  type Store,
} from '@objectsmith/driver-sql';
import type { ObjectModel } from '../model/object-model.js';
import { wallOf, type Policy } from './policy.js';
import type { Opening } from './share-source.js';

/** Up to so many owners or records are named in the SQL. More are so common in a table that a scan soon meets them. */
const FEW = 200;

/** Up to so many owners are remembered for a scan, which then need not look each row's up. */
const REMEMBERED = 1000;

/** Each way to the rows is a query of its own, so conditions past these are left to one scan. */
const LOOKUP_WAYS = 8;

/** How many of the newest records a link is tried on, and how many pass one that is common, or that most pass. */
const SAMPLE = { size: 100, common: 15, most: 95 };

/** A link with too many keys to name. */
interface Crowd extends Pick<Related, 'lasting'> {
  /** How many of the sample pass it. */
  passing: number;
}

/** By the text of each link, the keys that it finds if they are few. */
export type Findings = ReadonlyMap<string, SqlValue[] | Crowd>;

/** Looks up the links by which a policy opens records to reading. */
export async function findLinks(store: Store, policy: Policy): Promise<Findings> {
  const findings = new Map<string, SqlValue[] | Crowd>();
  for (const standing of policy.permitted('read')) {
    for (const { link } of standing.openings('read')) {
      const text = JSON.stringify(link);
      if (link === true || findings.has(text)) continue;
      // A link to the organization starts from the user's own few rows.
      const guard = isOn(link, 'organization_id') ? link.where : listed(link.where);
      const source = { table: link.table, columns: [column(link.key)], guard };
      const most = leadsToOwners(link) ? REMEMBERED : FEW;
      const keys = (await store.records.select(source, { limit: most + 1 })).flat();
      const { table } = policy.model;
      findings.set(
        text,
        keys.length <= FEW
          ? [...new Set(keys)]
          : {
              passing: await passingOf(store, table, wallOf(standing), link),
              lasting: keys.length <= most ? keys : undefined,
            },
      );
    }
  }
  return findings;
}

async function passingOf(
  store: Store,
  table: string,
  guard: Predicate,
  link: Related,
): Promise<number> {
  const orderBy = [{ by: column('created_at'), descending: true }];
  const source: Source = { table, columns: [{ kind: 'test', predicate: link }], guard };
  const newest = await store.records.select(source, { orderBy, limit: SAMPLE.size });
  return newest.filter(([passes]) => passes === 1).length;
}

/** A user's own records and those of some openings, sorted by how the database can find them. */
export function narrowOpenings(
  { model, userId, homes }: { model: ObjectModel; userId: string; homes: readonly string[] },
  openings: readonly Opening[],
  { findings, isOnlyTenant }: { findings: Findings; isOnlyTenant: boolean },
): Predicate {
  const owners = new Set<SqlValue>([userId]);
  const [few, many, rest]: [Predicate[], Predicate[], Predicate[]] = [[], [], []];
  const byLookup = lookupTest(model);
  let most: Related | undefined;
  for (const { link, where } of openings) {
    const found = findings.get(JSON.stringify(link));
    const [keys, crowd] = Array.isArray(found) ? [found] : [undefined, found];
    if (link === true || isOn(link, 'organization_id')) {
      const inAll = link === true || homes.every((id) => keys?.includes(id));
      const rows = and(inAll || (keys ? oneOf(link.subject, keys) : link), where);
      (few.length < LOOKUP_WAYS && conjunctsOf(rows).some(byLookup) ? few : rest).push(rows);
    } else if (!keys) {
      const { passing = 0, lasting } = crowd ?? {};
      many.push(
        and(passing >= SAMPLE.common ? { ...link, isCommon: true } : { ...link, lasting }, where),
      );
      if (passing >= SAMPLE.most && leadsToOwners(link) && where === true) {
        most = link;
      }
    } else if (leadsToOwners(link) && where === true) {
      for (const key of keys) owners.add(key);
    } else if (keys.length > 0) {
      few.push(and(oneOf(link.subject, keys), !link.alike || link, where));
    }
  }
  const [subject, values] = [column('owner_id'), [...owners]];
  const owned: Predicate =
    values.length > 1 ? { kind: 'in', subject, values, lasting: values } : oneOf(subject, values);
  return anyOf({ few: [owned, ...few], many, most, rest: factor(rest), isOnlyTenant });
}

function leadsToOwners(link: Related): boolean {
  return isOn(link, 'owner_id') && !link.alike;
}

/** Whether a link starts from a certain column of the record. */
export function isOn({ subject }: Related, name: string): boolean {
  return subject.kind === 'column' && subject.name === name;
}

/** Whether a test asks for one value of a lookup. Each lookup has an index. */
function lookupTest({ fields, allFields }: ObjectModel): (test: Predicate) => boolean {
  const columns = [...allFields.values()]
    .filter(({ name, reference, list }) => reference !== undefined && !list && fields.has(name))
    .map(({ storage }) => storage?.column);
  return (test) =>
    typeof test === 'object' &&
    test.kind === 'compare' &&
    test.comparison === '=' &&
    test.other.kind === 'value' &&
    test.subject.kind === 'column' &&
    columns.includes(test.subject.name);
}
