import { literalFault, scriptLiteralFault } from '@objectsmith/core';
import type { Runtime } from '@objectsmith/runtime';
import { readManifest, TypeTable, type Json, type JsonObject } from '@objectsmith/spec';
import { CliError } from '../cli-error.js';
import { countSizes, sizeOf, type LongLiteral } from './long-literal.js';

/** Other tools write "no bound" as 9223372036854775807. In a JSON manifest, too, the nearest number counts there. */
const BOUNDS = ['min', 'max', 'priority'];

const MOST_LINES = 20;

/** An app's packages as they are written. A document's long number stands in them as the text of its `place`. */
export interface Written {
  manifests: JsonObject[];
  literals: LongLiteral[];
}

/**
 * The manifests to load over what is `stored`. A long number that is stored already stays rounded, with a warning.
 * It counts as new where the packages hold it more often than before, so renaming or moving it does no harm.
 */
export function settleLongNumbers(written: Written, stored: Json[]): JsonObject[] {
  const { manifests, literals } = written;
  if (literals.length === 0) return manifests;
  const rounded = contentsOf(filledIn(written, literals));
  const [had, has] = [countSizes(stored), countSizes(rounded)];
  const exceeds = (other: Map<number, number>, { written: text }: LongLiteral): boolean =>
    (has.get(sizeOf(text)) ?? 0) > (other.get(sizeOf(text)) ?? 0);

  // A document's new number stays text, which a number field refuses. Its bounds are rounded as they are read.
  const unrounded = countSizes(contentsOf(filledIn(written, [])));
  const kept = literals.filter(
    (each) => each.origin !== 'document' || (exceeds(unrounded, each) && !exceeds(had, each)),
  );
  // Nobody here can mend a library, and the app's own constants are floating point anyway.
  const values = countSizes(rounded, BOUNDS);
  const isValue = (each: LongLiteral): boolean => values.has(sizeOf(each.written));
  const lines = (some: LongLiteral[]): string[] =>
    some
      .flatMap((each) => {
        const fault = (isValue(each) ? literalFault : scriptLiteralFault)(each.written);
        return fault ? `${each.place}: ${fault}` : [];
      })
      .slice(0, MOST_LINES);
  const refused = kept.filter(
    (each) => each.origin === 'code' && isValue(each) && exceeds(had, each),
  );
  if (refused.length > 0) throw new CliError(lines(refused).join('\n'));
  for (const line of lines(kept)) console.error(`Warning: ${line}`);
  return filledIn(written, kept);
}

/** What a database holds of the packages that came from a config. */
export function storedIn({ current: { registry } }: Runtime['environment']): Json[] {
  return [...registry.packages.values()]
    .filter(({ source }) => source === 'code')
    .flatMap(({ manifest }) => [
      manifest as JsonObject,
      ...registry
        .rowsOf(manifest.id)
        .flatMap(({ layer, row }) => (layer === 'package' ? row.body : [])),
    ]);
}

/** The manifests with their documents' long numbers: as numbers if they are among the `rounded`, and else as text. */
function filledIn({ manifests, literals }: Written, rounded: LongLiteral[]): JsonObject[] {
  const values = new Map<Json, Json>([
    ...literals.map(({ place, written }) => [place, written] as const),
    ...rounded.map(({ place, written }) => [place, Number(written)] as const),
  ]);
  return JSON.parse(
    JSON.stringify(manifests),
    (_key, value: Json) => values.get(value) ?? value,
  ) as JsonObject[];
}

/** Manifests as they would be stored. */
function contentsOf(manifests: JsonObject[]): Json[] {
  return manifests.flatMap((manifest) => {
    const { header, items } = readManifest(manifest, new TypeTable());
    return header ? [header, ...items.map(({ body }) => body)] : manifest;
  });
}
