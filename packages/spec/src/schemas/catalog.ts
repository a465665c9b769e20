import { z } from 'zod';
import { AdminScopeSchema } from './admin-scope.js';
import { ExpressionSchema } from './expression.js';
import { ITEM_KEYS } from './item.js';
import { DottedNameSchema, NameSchema } from './names.js';

// These schemas are strict: a misspelt key could leave data less protected than its author meant.

export const BUILT_IN_CAPABILITIES = [
  'manage_metadata',
  'manage_users',
  'manage_org_users',
  'studio.access',
] as const;

export type BuiltInCapability = (typeof BUILT_IN_CAPABILITIES)[number];

const flag = z.boolean().optional();

/** An object's name, or `*` for every object. */
const TargetSchema = z.union([NameSchema, z.literal('*')]);

/** Whose private records count as a user's own. */
const ScopeSchema = z.enum(['own', 'own_and_reports', 'unit', 'unit_and_below', 'org']);

export type RecordScope = z.infer<typeof ScopeSchema>;

const ObjectPermissionSchema = z.strictObject({
  allowRead: flag,
  allowCreate: flag,
  allowEdit: flag,
  allowDelete: flag,
  /** Changing a record's owner. */
  allowTransfer: flag,
  allowExport: flag,
  /** Reading all records, whatever the sharing model. */
  viewAllRecords: flag,
  /** The same for reading, editing and deleting. */
  modifyAllRecords: flag,
  /** Whose private records count as the holder's own for reading. See docs/sharing.md#scopes. */
  readScope: ScopeSchema.optional(),
  /** The same for editing, deleting, transferring and sharing. */
  writeScope: ScopeSchema.optional(),
});

/** The operations that are allowed on an object. */
export type ObjectPermission = Omit<
  z.infer<typeof ObjectPermissionSchema>,
  'readScope' | 'writeScope'
>;

const RowRuleSchema = z
  .strictObject({
    name: z.string().optional(),
    label: z.string().optional(),
    description: z.string().optional(),
    object: NameSchema,
    operation: z.enum(['select', 'insert', 'update', 'delete', 'all']).optional(),
    /** Tests the record as it stands. */
    using: ExpressionSchema.optional(),
    /** Tests it as the write would leave it. By default, `using` does that too. */
    check: ExpressionSchema.optional(),
    /** The rule binds only those who hold one of these. */
    positions: z.array(NameSchema).optional(),
    enabled: flag,
  })
  .refine(
    (rule) => rule.using ?? (['insert', 'update'].includes(rule.operation ?? '') && rule.check),
    'A row rule needs "using"; one for insert or update may have "check" alone',
  );

export type RowRule = z.infer<typeof RowRuleSchema>;

export const PermissionSetSchema = z.strictObject({
  ...ITEM_KEYS,
  /** Every member holds the set, without a grant. */
  isDefault: flag,
  /** The capabilities that it gives. */
  systemPermissions: z.array(DottedNameSchema).optional(),
  /** `*` stands for every object that the set does not name. */
  objects: z.record(TargetSchema, ObjectPermissionSchema).optional(),
  /** Each is named `<object>.<field>`. */
  fields: z
    .record(
      z.string().regex(/^\w+\.\w+$/, 'A field permission is keyed "<object>.<field>"'),
      z.strictObject({ readable: flag, editable: flag }),
    )
    .optional(),
  /** See docs/expressions.md#row-rules. */
  rowLevelSecurity: z.array(RowRuleSchema).optional(),
  /** Lets its holders grant other sets within a business unit. */
  adminScope: AdminScopeSchema.optional(),
});

export type PermissionSetDefinition = z.infer<typeof PermissionSetSchema>;

export const PositionSchema = z.object({
  ...ITEM_KEYS,
  permissionSets: z.array(NameSchema).optional(),
  /** An `adminScope` that lists all of its sets covers the position too. */
  delegatable: flag,
});

export type PositionDefinition = z.infer<typeof PositionSchema>;

export const CapabilitySchema = z.object({
  ...ITEM_KEYS,
  name: DottedNameSchema.refine(
    (name) => !(BUILT_IN_CAPABILITIES as readonly string[]).includes(name),
    'This capability is built in',
  ),
});

export type CapabilityDefinition = z.infer<typeof CapabilitySchema>;
