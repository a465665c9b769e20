import { definitionOf, itemRow, keyOf, type ItemRow, type ItemRules } from '@objectsmith/registry';
import {
  derivedName,
  isJsonObject,
  isPublicForm,
  issueAt,
  ROUTES,
  type JsonObject,
  type RouteAnswer,
} from '@objectsmith/spec';
import { packageKey } from '../admit/ownership.js';
import { keysOf, packageNamed, packageNotFound } from '../lookups.js';
import { MAKERS } from '../tables.js';
import { defineVerb } from '../verb.js';
import { newPackage, packageExists } from './manifest-contents.js';
import { environmentChange, PackageRequestSchema } from './requests.js';

/** Makes an authored copy of a package, under another namespace and without records. */
export const duplicatePackage = defineVerb({
  operation: 'duplicate',
  request: PackageRequestSchema.extend(ROUTES.duplicatePackage.body.shape),
  async intend(context, { packageId, targetPackageId, targetName, ...request }) {
    // A copy would show a tenant what another one made.
    const { store, confinedTo } = context;
    const maker =
      confinedTo === undefined
        ? undefined
        : await store.table(MAKERS).first({ ...packageKey(packageId) });
    if (maker && maker.organizationId !== confinedTo) throw packageNotFound(packageId);

    const targetNamespace =
      request.targetNamespace ?? targetPackageId.replace(/^.*\./, '').replaceAll('-', '_');
    const { registry } = context.snapshot;
    const { types, writableTypes, rules } = context.services;
    const { manifest } = packageNamed(registry, packageId);
    const rows = registry.list().filter((row) => row.packageId === packageId);
    const isCopied = ({ type }: ItemRow): boolean =>
      !rules.holdsRecords({ type }) &&
      (types.find(type)?.allowRuntimeCreate === true || writableTypes.includes(type));
    const copier = new Copier(
      rules,
      rows.filter(isCopied),
      manifest.namespace,
      targetNamespace,
      targetPackageId,
    );
    const items = copier.copies().map((row) => environmentChange(context, row, row));

    const header = {
      ...manifest,
      id: targetPackageId,
      namespace: targetNamespace,
      name: targetName ?? `${manifest.name ?? packageId} (copy)`,
    };
    const warnings = rows
      .filter((row) => !isCopied(row))
      .map((row) =>
        issueAt(
          row,
          [],
          'not_copied',
          rules.holdsRecords(row)
            ? 'A copy has no records.'
            : `A ${row.type} only comes from code.`,
        ),
      );
    const copied = keysOf(items);
    return {
      changeSet: {
        origin: { kind: 'package', copyOf: packageId },
        packageId: targetPackageId,
        message: `Duplicate ${packageId}`,
        items,
        packages: [{ id: targetPackageId, after: newPackage(context, header, 'authored') }],

        findings: { problems: [], warnings },
        refusal: packageExists(context, targetPackageId),
      },
      answer: ({ receipt }): RouteAnswer<'duplicatePackage'> => ({
        success: true,
        copiedCount: copied.length,
        copied,
        targetPackageId,
        ...receipt,
      }),
    };
  },
});

/** The original has a public form's address, so its copy starts closed. */
function withdrawn(row: ItemRow, { config }: JsonObject): JsonObject {
  const view = definitionOf(row, 'view');
  if (!view || !isPublicForm(view) || !isJsonObject(config)) return {};
  return { config: { ...config, sharing: { ...(config.sharing as JsonObject), enabled: false } } };
}

/** Gives a package's items, and the fields that it adds to others' objects, their names in the copy. */
class Copier {
  readonly #own: Set<string>;
  readonly #addedFields: Set<string>;

  constructor(
    private readonly rules: ItemRules,
    private readonly rows: readonly ItemRow[],
    private readonly from: string | undefined,
    private readonly to: string,
    private readonly packageId: string,
  ) {
    this.#own = new Set(rows.map(keyOf));
    this.#addedFields = new Set(
      rows.flatMap((row) => {
        const extension = definitionOf(row, 'object_extension');
        return extension && !this.#owns(extension.extend)
          ? Object.keys(extension.fields).map((field) => `${extension.extend}.${field}`)
          : [];
      }),
    );
  }

  copies(): ItemRow[] {
    return this.rows.map((row) => {
      const { body } = this.rules.rewrite(row, ({ target, field }) => {
        if (field !== undefined) {
          return this.#addedFields.has(`${target.name}.${field}`)
            ? this.#renamed(field)
            : undefined;
        }
        return this.#own.has(keyOf(target)) ? this.#renamed(target.name) : undefined;
      });
      // A copy starts with a history of its own, and is there to be edited.
      const { renamedFrom, _lock, ...kept } = body;
      const name = this.#nameOf(row, kept);
      return itemRow({ type: row.type, name }, this.packageId, {
        ...kept,
        ...this.#fieldsOf(row, kept),
        ...withdrawn(row, kept),
        name,
      });
    });
  }

  #nameOf(row: ItemRow, body: JsonObject): string {
    if (row.type === 'view' && typeof body.name === 'string' && body.name !== row.name) {
      return body.name;
    }
    if (row.type === 'view' && row.name.includes('.')) return row.name.replace('.', `.${this.to}_`);
    const derived =
      row.type === 'object_extension' &&
      this.rows.filter(({ type }) => type === row.type).length === 1;
    return (
      (derived ? derivedName(this.packageId, row.type, body) : undefined) ?? this.#renamed(row.name)
    );
  }

  #fieldsOf(row: ItemRow, { fields }: JsonObject): JsonObject {
    const extended = definitionOf(row, 'object_extension')?.extend;
    if (extended === undefined || this.#owns(extended) || !isJsonObject(fields)) return {};
    const copies = Object.entries(fields).map(([name, keys]) => {
      const { renamedFrom, ...kept } = keys as JsonObject;
      return [this.#renamed(name), kept] as const;
    });
    return { fields: Object.fromEntries(copies) };
  }

  #owns(object: string): boolean {
    return this.#own.has(keyOf({ type: 'object', name: object }));
  }

  #renamed(name: string): string {
    const { from, to } = this;
    const isPrefixed =
      from !== undefined &&
      (name === from || name.startsWith(`${from}_`) || name.startsWith(`${from}.`));
    return isPrefixed ? to + name.slice(from.length) : `${to}_${name}`;
  }
}
