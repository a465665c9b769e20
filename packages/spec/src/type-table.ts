import type { z } from 'zod';
import { ActionSchema } from './schemas/action.js';
import { AppSchema } from './schemas/app.js';
import { CapabilitySchema, PermissionSetSchema, PositionSchema } from './schemas/catalog.js';
import { DashboardSchema } from './schemas/dashboard.js';
import { DatasetSchema } from './schemas/dataset.js';
import { BookSchema, DocSchema } from './schemas/doc.js';
import { EmailTemplateSchema } from './schemas/email-template.js';
import { EndpointSchema } from './schemas/endpoint.js';
import { FlowSchema } from './schemas/flow.js';
import { HookSchema } from './schemas/hook.js';
import { StoredItemSchema } from './schemas/item.js';
import { JobSchema } from './schemas/job.js';
import { MappingSchema } from './schemas/mapping.js';
import { ObjectExtensionSchema, ObjectSchema } from './schemas/object.js';
import { ReportSchema } from './schemas/report.js';
import { SeedSchema } from './schemas/seed.js';
import { SharingRuleSchema } from './schemas/sharing.js';
import { TranslationSchema } from './schemas/translation.js';
import { ViewSchema } from './schemas/view.js';
import { WebhookSchema } from './schemas/webhook.js';

/** One kind of metadata item, and what may be done with it. */
export interface MetadataType {
  type: string;
  label: string;
  /** The list in a manifest that holds items of this type. */
  manifestKey: string;
  schema: z.ZodType;
  /** Whether the environment may lay its own version over a shipped item. */
  allowOverlay: boolean;
  allowRuntimeCreate: boolean;
  /** Whether items are kept and served, and nothing in the runtime acts on them. */
  storedOnly: boolean;
  /** Whether reading an item takes no more than being signed in. */
  readByMembers: boolean;
  /** The keys that are left out for those who are no authors. */
  authorsKeys: readonly string[];
}

/** A type that a host adds. By default it is stored, code-only and not read by members. */
export type MetadataTypeInput = Pick<MetadataType, 'type'> & Partial<MetadataType>;

/** The schema of each type that the runtime looks into. */
export const DEFINITION_SCHEMAS = {
  /** A kind of record, with its fields and rules. See docs/package-format.md#objects. */
  object: ObjectSchema,
  /** Adds fields to an object of another package. */
  object_extension: ObjectExtensionSchema,
  /** A list or a form of one object. See docs/package-format.md#views-and-apps. */
  view: ViewSchema,
  /** A menu in Studio. */
  app: AppSchema,
  /** The figures that reports and dashboards can show of one object. See docs/datasets.md. */
  dataset: DatasetSchema,
  /** A table or chart of a dataset's figures. See docs/reports.md. */
  report: ReportSchema,
  /** A page of charts and figures. See docs/reports.md. */
  dashboard: DashboardSchema,
  /** Records that a package brings along. See docs/package-format.md#seeds. */
  seed: SeedSchema,
  /** Steps that run after a write, on a schedule or on request. See docs/flows.md. */
  flow: FlowSchema,
  /** JavaScript that runs inside a record's write. See docs/hooks.md. */
  hook: HookSchema,
  /** Calls a function of the app's config on a schedule. See docs/functions.md. */
  job: JobSchema,
  /** A help page. See docs/help-pages.md. */
  doc: DocSchema,
  /** Puts help pages in order. */
  book: BookSchema,
  /** A button that runs a script, starts a flow, or opens a form or a link. See docs/actions.md. */
  action: ActionSchema,
  /** An address of your own, for a flow or an operation on records. See docs/endpoints.md. */
  api: EndpointSchema,
  /** Tells another system of each write. See docs/webhooks.md. */
  webhook: WebhookSchema,
  /** The words of a mail. See docs/mail.md#templates. */
  email_template: EmailTemplateSchema,
  /** The app's texts in other languages, each under its locale's code. See docs/translations.md. */
  translation: TranslationSchema,
  /** Says how the columns of a kind of file become fields. See docs/import-and-export.md. */
  mapping: MappingSchema,
  /** A permission set, which says what its holders may do. See docs/permissions.md. */
  permission: PermissionSetSchema,
  /** Bundles permission sets under the name of a job. */
  position: PositionSchema,
  /** A named right of your own, for flows and actions to demand and permission sets to give. */
  capability: CapabilitySchema,
  /** Opens the records that meet a condition to some members. See docs/sharing.md. */
  sharing_rule: SharingRuleSchema,
};

export type Definitions = {
  [Type in keyof typeof DEFINITION_SCHEMAS]: z.infer<(typeof DEFINITION_SCHEMAS)[Type]>;
};

/** Whether items of this type decide who may do what. */
export function isCatalogType(type: string): boolean {
  return type === 'permission' || type === 'position' || type === 'capability';
}

/** Whether an older database may hold items of this type that nothing has checked. */
export function wasUnchecked(type: string): boolean {
  return [
    'sharing_rule',
    'dataset',
    'report',
    'dashboard',
    'job',
    'doc',
    'book',
    'action',
    'api',
    'mapping',
  ].includes(type);
}

const AUTHORED = { allowRuntimeCreate: true };
const SHOWN = { ...AUTHORED, readByMembers: true };
const OVERLAID = { ...SHOWN, allowOverlay: true };
const runs = (type: keyof Definitions): MetadataTypeInput => ({
  type,
  schema: DEFINITION_SCHEMAS[type],
  storedOnly: false,
});

const RUNNING: MetadataTypeInput[] = [
  { ...runs('object'), ...SHOWN },
  { ...runs('object_extension'), ...AUTHORED, manifestKey: 'objectExtensions' },
  { ...runs('view'), ...OVERLAID },
  { ...runs('app'), ...SHOWN },
  { ...runs('dataset'), ...SHOWN },
  { ...runs('report'), ...OVERLAID },
  { ...runs('dashboard'), ...OVERLAID },
  { ...runs('seed'), ...AUTHORED, manifestKey: 'data' },
  { ...runs('permission'), ...SHOWN },
  { ...runs('position'), ...SHOWN },
  { ...runs('capability'), readByMembers: true, manifestKey: 'capabilities' },
  { ...runs('email_template'), ...OVERLAID, manifestKey: 'emailTemplates' },
  { ...runs('translation'), ...OVERLAID },
  { ...runs('mapping'), ...AUTHORED },
  { ...runs('hook'), ...AUTHORED },
  { ...runs('flow'), ...AUTHORED },
  runs('job'),
  { ...runs('doc'), ...SHOWN },
  { ...runs('book'), ...SHOWN },
  { ...runs('action'), ...SHOWN, authorsKeys: ['body'] },
  runs('api'),
  { ...runs('webhook'), ...AUTHORED },
  { ...runs('sharing_rule'), ...AUTHORED, manifestKey: 'sharingRules' },
];

/** The built-in types that are kept and served, and that nothing acts on. */
const STORED = [
  { type: 'page', ...SHOWN },
  { type: 'agent' },
  { type: 'datasource' },
  { type: 'connector' },
] as const;

export type StoredType = (typeof STORED)[number]['type'];

/** The metadata types of one runtime: the built-in ones and its host's. */
export class TypeTable {
  readonly all: readonly MetadataType[];
  readonly #bySpelling = new Map<string, MetadataType>();

  constructor(hostTypes: readonly MetadataTypeInput[] = []) {
    this.all = [...RUNNING, ...STORED, ...hostTypes].map(withDefaults);
    for (const entry of this.all) {
      for (const spelling of new Set([entry.type, `${entry.type}s`, entry.manifestKey])) {
        if (this.#bySpelling.has(spelling)) {
          throw new Error(
            `Cannot register the metadata type "${entry.type}": "${spelling}" is taken.`,
          );
        }
        this.#bySpelling.set(spelling, entry);
      }
    }
  }

  /** Finds a type by its name, its plural or its manifest key. */
  find(spelling: string): MetadataType | undefined {
    return this.#bySpelling.get(spelling);
  }
}

function withDefaults(input: MetadataTypeInput): MetadataType {
  return {
    label: input.type.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase()),
    manifestKey: `${input.type}s`,
    schema: StoredItemSchema,
    allowOverlay: false,
    allowRuntimeCreate: false,
    storedOnly: true,
    readByMembers: false,
    authorsKeys: [],
    ...input,
  };
}
