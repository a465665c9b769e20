import type { IncomingHttpHeaders } from 'node:http';
import { isWalled, remember, type Caller } from '@objectsmith/core';
import type { Environment, Snapshot } from '@objectsmith/engine';
import { legacyRows, type LegacyRow } from '@objectsmith/legacy';
import { MAKERS, packageKey } from '@objectsmith/metadata-protocol';
import { inDependencyOrder, keyOf, type ItemRow, type Registry } from '@objectsmith/registry';
import { byName, type ItemKey } from '@objectsmith/spec';
import { Library } from './library.js';
import type { Wording } from './wording.js';

/** What decides whose a translation is. It changes only with a new revision. */
interface Holdings {
  copies: LegacyRow[];
  /** By an item's key, the tenant that made it. */
  makers: Map<string, string>;
  /** The organizations that have something of their own. All others share one library. */
  holders: Set<string | null>;
  libraries: Map<string | undefined, Library>;
}

const known = new WeakMap<Snapshot, Holdings>();

/** The texts for a request: those of its caller's organization, in the language that it asks for. */
export async function wordingOf(
  environment: Environment,
  { caller, raw }: { caller: Caller; raw: { headers: IncomingHttpHeaders } },
): Promise<Wording> {
  const library = await libraryOf(environment, environment.accessOf(caller).active?.organizationId);
  return library.forReader(raw.headers['accept-language']);
}

/** The translations of an organization. It reads the database once for each revision, so ask before a transaction begins. */
export async function libraryOf(
  environment: Environment,
  organizationId: string | undefined,
): Promise<Library> {
  const snapshot = environment.current;
  const holdings = known.get(snapshot) ?? (await readHoldings(environment, snapshot));
  const holder = holdings.holders.has(organizationId ?? '') ? organizationId : undefined;
  return remember(holdings.libraries, holder, () => gather(snapshot.registry, holdings, holder));
}

async function readHoldings(environment: Environment, snapshot: Snapshot): Promise<Holdings> {
  const { reader } = environment.database;
  const { registry } = snapshot;
  const copies = (await legacyRows(reader, snapshot)).filter(
    ({ type, state }) => type === 'translation' && state === 'active',
  );
  const keys = [
    ...registry.list('translation'),
    ...[...registry.packages].flatMap(([id, { manifest }]) =>
      manifest.i18n ? packageKey(id) : [],
    ),
  ];
  const wanted = new Set(keys.map(keyOf));
  const made =
    isWalled(environment.tenancy.posture) && keys.length > 0
      ? await reader.table(MAKERS).find({ type: ['translation', 'package'] })
      : [];
  const makers = new Map(
    made.flatMap((row) => (wanted.has(keyOf(row)) ? [[keyOf(row), row.organizationId]] : [])),
  );
  const holders = new Set([...makers.values(), ...copies.map((row) => row.organizationId)]);
  return remember(known, snapshot, () => ({ copies, makers, holders, libraries: new Map() }));
}

/** What packages ship comes first, each after its dependencies. Then comes the environment's own, and last the organization's. */
function gather(
  registry: Registry,
  { copies, makers }: Holdings,
  holder: string | undefined,
): Library {
  const isForHolder = (key: ItemKey): boolean => (makers.get(keyOf(key)) ?? holder) === holder;
  const ids = inDependencyOrder([...registry.packages.values()], ({ manifest }) => manifest).map(
    ({ manifest }) => manifest.id,
  );
  const places = new Map<string | null, number>(ids.map((id, at) => [id, at]));
  const tierOf = (row: ItemRow): number =>
    Number(registry.row(row, 'environment') === row) + 2 * Number(makers.has(keyOf(row)));
  const placeOf = ({ packageId }: ItemRow): number => places.get(packageId) ?? ids.length;

  const own = copies.filter(({ organizationId }) => organizationId === holder);
  const rows = registry
    .list('translation')
    .filter((row) => isForHolder(row) && !own.some(({ name }) => name === row.name))
    .sort((a, b) => tierOf(a) - tierOf(b) || placeOf(a) - placeOf(b) || byName(a, b));
  return new Library(
    [...rows, ...own].filter(({ packageId }) => registry.isEnabled(packageId)),
    ids.filter((id) => registry.isEnabled(id) && isForHolder(packageKey(id))),
    registry,
  );
}
