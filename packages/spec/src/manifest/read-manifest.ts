import { adaptItem } from '../adaptations/adapt-item.js';
import { isJsonObject, type Json, type JsonObject } from '../json.js';
import { LIMITS } from '../limits.js';
import { didYouMean } from '../nearest-name.js';
import { LocaleSettingsSchema } from '../schemas/locale.js';
import { PackageHeaderSchema, type PackageHeader } from '../schemas/package.js';
import { checkShape, issueAt, type Findings, type ItemKey } from '../shape/check-shape.js';
import type { TypeTable } from '../type-table.js';
import { derivedName } from './derived-name.js';
import { liftActions } from './lift-actions.js';
import { expandViews } from './view-containers.js';

const HOST_CODE = ['functions', 'runtimeModule', 'plugins'];

export interface ManifestItem extends ItemKey {
  body: JsonObject;
}

/** A manifest taken apart. `header` is absent when it is malformed; the problems say why. */
export interface ManifestContents extends Findings {
  header: (PackageHeader & JsonObject) | undefined;
  items: ManifestItem[];
  /** The types of which some items are missing from `items`, since they could not be told by name. */
  unread: string[];
}

/**
 * Splits a flat or nested manifest into its header and its named items, converted to this protocol.
 * What no type claims stays in the header, so it is not lost. The items' own shapes are not checked.
 */
export function readManifest(manifest: JsonObject, types: TypeTable): ManifestContents {
  const { manifest: nested, ...outer } = manifest;
  const flat = liftActions(isJsonObject(nested) ? flatten(nested, outer) : outer);
  const self = { type: 'package', name: typeof flat.id === 'string' ? flat.id : '' };
  const lists = new Map(types.all.map((entry) => [entry.manifestKey, entry.type]));

  const header = Object.fromEntries(Object.entries(flat).filter(([key]) => !lists.has(key)));
  const { problems } = checkShape(self, PackageHeaderSchema, header);
  const known = [...Object.keys(PackageHeaderSchema.shape), ...lists.keys()];
  const contents: ManifestContents = {
    header: problems.length === 0 ? (header as PackageHeader & JsonObject) : undefined,
    items: [],
    unread: [],
    problems,
    warnings: Object.keys(header)
      .filter((key) => !known.includes(key))
      .slice(0, LIMITS.issues)
      .map((key) =>
        issueAt(
          self,
          [key],
          'unknown_key',
          HOST_CODE.includes(key)
            ? `"${key}" points at code, which is never loaded from a package. Put its functions under "functions" in the app's config.`
            : `"${key}" is kept but has no effect.${didYouMean(key, known)}`,
        ),
      ),
  };

  const languages = checkShape(self, LocaleSettingsSchema.optional(), header.i18n, ['i18n']);
  contents.warnings.push(...languages.problems);

  for (const [key, type] of lists) {
    const refuse = (path: number[], message: string, isRead = false): void => {
      if (!isRead && !contents.unread.includes(type)) contents.unread.push(type);
      contents.problems.push(issueAt(self, [key, ...path], 'invalid_shape', message));
    };
    const list = flat[key] ?? [];
    if (Array.isArray(list)) contents.items.push(...readList(self.name, type, list, refuse));
    else refuse([], `"${key}" is a list.`);
    contents.problems.splice(LIMITS.issues);
  }
  contents.items = contents.items.map((item) => {
    const { body, applied } = adaptItem(item.type, item.body);
    for (const { id, warning } of applied) {
      if (warning) contents.warnings.push(issueAt(item, [], id, warning));
    }
    return { ...item, body };
  });
  return contents;
}

/** The part of a flat or nested manifest that holds its id and version. */
export function headerOf(manifest: JsonObject): JsonObject {
  return isJsonObject(manifest.manifest) ? manifest.manifest : manifest;
}

function flatten(nested: JsonObject, outer: JsonObject): JsonObject {
  const flat = { ...outer, ...nested };
  for (const [key, list] of Object.entries(outer)) {
    const inner = nested[key];
    // A nested header may list file patterns under the key whose items stand beside it.
    if (Array.isArray(list) && Array.isArray(inner)) {
      flat[key] = [...inner.filter(isJsonObject), ...list];
    }
  }
  return flat;
}

function readList(
  packageId: string,
  type: string,
  list: Json[],
  refuse: (path: number[], message: string, isRead?: boolean) => void,
): ManifestItem[] {
  const items = new Map<string, ManifestItem>();
  const numbers = new Map<string, number>();
  const freeName = (base: string | undefined): string | undefined => {
    if (base === undefined || !items.has(base)) return base;
    let number = numbers.get(base) ?? 2;
    while (items.has(`${base}_${number}`)) number++;
    numbers.set(base, number);
    return `${base}_${number}`;
  };
  for (const [index, entry] of list.entries()) {
    if (Math.max(index, items.size) >= LIMITS.itemsPerType) {
      refuse([], `A package has at most ${LIMITS.itemsPerType} items of one type.`);
      return [];
    }
    if (!isJsonObject(entry)) {
      refuse([index], 'An item is an object.');
      continue;
    }
    for (const body of type === 'view' ? expandViews(entry) : [entry]) {
      const name = qualifiedName(body, items) ?? freeName(derivedName(packageId, type, body));
      if (typeof name !== 'string') refuse([index], `This ${type} needs a "name".`);
      else if (items.has(name)) refuse([index], `The ${type} "${name}" is defined twice.`, true);
      else items.set(name, { type, name, body: Object.assign({ name }, body, { name }) });
    }
  }
  return [...items.values()];
}

/** Protocol 17 lets an action's name repeat on another object, and a template's in another locale. */
function qualifiedName(
  { name, objectName, locale }: JsonObject,
  taken: Map<string, ManifestItem>,
): Json | undefined {
  const first = typeof name === 'string' ? taken.get(name) : undefined;
  const isGlobal = first?.type === 'action' && first.body.objectName !== undefined;
  const qualifier = objectName ?? locale ?? (isGlobal ? 'global' : undefined);
  if (typeof name !== 'string' || typeof qualifier !== 'string' || !first) return name;
  return `${name}.${qualifier.toLowerCase().replaceAll('-', '_')}`;
}
