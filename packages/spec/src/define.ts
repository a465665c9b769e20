import type { JsonObject } from './json.js';
import type { AppFunctions } from './schemas/app-function.js';
import type { ActionDefinition } from './schemas/action.js';
import type { AppDefinition } from './schemas/app.js';
import type {
  CapabilityDefinition,
  PermissionSetDefinition,
  PositionDefinition,
} from './schemas/catalog.js';
import type { DashboardDefinition } from './schemas/dashboard.js';
import type { DatasetDefinition } from './schemas/dataset.js';
import type { BookDefinition, DocDefinition } from './schemas/doc.js';
import type { EmailTemplateDefinition } from './schemas/email-template.js';
import type { EndpointDefinition } from './schemas/endpoint.js';
import type { FieldType, NeededKey } from './schemas/field-types.js';
import type { FieldDefinition } from './schemas/field.js';
import type { NodeConfigs, NodeType } from './schemas/flow-nodes.js';
import type { FlowDefinition, FlowNode } from './schemas/flow.js';
import type { ConfigHook, HookDefinition } from './schemas/hook.js';
import type { JobInput } from './schemas/job.js';
import type { LocaleSettings } from './schemas/locale.js';
import type { MappingDefinition } from './schemas/mapping.js';
import type { SystemField } from './schemas/names.js';
import type { ObjectDefinition, ObjectExtensionDefinition } from './schemas/object.js';
import type { PackageHeader } from './schemas/package.js';
import type { ReportDefinition } from './schemas/report.js';
import type { SeedDefinition } from './schemas/seed.js';
import type { SharingRuleDefinition } from './schemas/sharing.js';
import type { TranslationInput } from './schemas/translation.js';
import type { ViewContainer, ViewDefinition } from './schemas/view.js';
import type { WebhookInput } from './schemas/webhook.js';
import type { MetadataTypeInput } from './type-table.js';

// These helpers only carry types. What an author wrote is checked when it is loaded.

/** A field as an author writes it: each type demands the key that it cannot do without. */
export type FieldInput = FieldDefinition &
  (
    | { type: Exclude<FieldType, keyof NeededKey> }
    | {
        [Type in keyof NeededKey]: { type: Type } & Required<
          Pick<FieldDefinition, NeededKey[Type]>
        >;
      }[keyof NeededKey]
  );

/** An object as an author writes it: `nameField` and indexes may name only its own fields. */
export interface ObjectInput<Name extends string = string> extends Omit<
  ObjectDefinition,
  'fields' | 'nameField' | 'indexes'
> {
  fields: Record<Name, FieldInput>;
  nameField?: NoInfer<Name>;
  indexes?: {
    name?: string;
    fields: (NoInfer<Name> | SystemField)[];
    unique?: FieldDefinition['unique'];
  }[];
}

export interface ObjectExtensionInput extends Omit<ObjectExtensionDefinition, 'name' | 'fields'> {
  name?: string;
  fields: Record<string, FieldInput>;
}

export type SeedInput = Omit<SeedDefinition, 'name'> & { name?: string };

type NodeInput = {
  [Type in NodeType]: Omit<FlowNode, 'config'> & { type: Type; config?: NodeConfigs[Type] };
}[NodeType];

/** A flow as an author writes it: each node's config follows from its type. */
export interface FlowInput extends Omit<FlowDefinition, 'nodes'> {
  nodes: NodeInput[];
}

type StoredList = 'pages' | 'agents' | 'datasources' | 'connectors';

export interface PackageInput
  extends Omit<PackageHeader, 'i18n'>, Partial<Record<StoredList, JsonObject[]>> {
  i18n?: LocaleSettings;
  objects?: ObjectInput[];
  objectExtensions?: ObjectExtensionInput[];
  views?: (ViewDefinition | ViewContainer)[];
  apps?: AppDefinition[];
  datasets?: (DatasetDefinition | JsonObject)[];
  reports?: (ReportDefinition | JsonObject)[];
  dashboards?: (DashboardDefinition | JsonObject)[];
  permissions?: PermissionSetDefinition[];
  positions?: PositionDefinition[];
  capabilities?: CapabilityDefinition[];
  sharingRules?: SharingRuleDefinition[];
  data?: SeedInput[];
  flows?: FlowInput[];
  emailTemplates?: EmailTemplateDefinition[];
  translations?: (TranslationInput | JsonObject)[];
  mappings?: (MappingDefinition | JsonObject)[];
  hooks?: HookDefinition[];
  docs?: (DocDefinition | JsonObject)[];
  books?: (BookDefinition | JsonObject)[];
  jobs?: (JobInput | JsonObject)[];
  actions?: (ActionDefinition | JsonObject)[];
  apis?: (EndpointDefinition | JsonObject)[];
  webhooks?: (WebhookInput | JsonObject)[];
}

/** What an app is made of. */
export interface AppConfig {
  /** Manifests, in any order. */
  packages?: (PackageInput | JsonObject)[];
  /** `false` loads no seed of these packages. */
  withSampleData?: boolean;
  /** Metadata types of the host's own. */
  metadataTypes?: MetadataTypeInput[];
  /** Functions that run in the server's process when records are written. */
  hooks?: ConfigHook[];
  /** Functions that script nodes, script actions and jobs call by name. */
  functions?: AppFunctions;
}

function identity<T>(value: T): T {
  return value;
}

/** Describes an object. */
export function defineObject<Name extends string>(object: ObjectInput<Name>): ObjectInput<Name> {
  return object;
}

/** Describes a field that several objects share. */
export const defineField = identity<FieldInput>;
/** Describes fields to add to another package's object. */
export const defineObjectExtension = identity<ObjectExtensionInput>;
/** Describes a view, or a container of views. */
export const defineView = identity<ViewDefinition | ViewContainer>;
/** Describes an app and its menu. */
export const defineApp = identity<AppDefinition>;
/** Describes what an object's records can be grouped by, and the figures to work out. */
export const defineDataset = identity<DatasetDefinition>;
/** Describes a table of a dataset's figures. */
export const defineReport = identity<ReportDefinition>;
/** Describes a page of charts and figures. */
export const defineDashboard = identity<DashboardDefinition>;
/** Describes a permission set. */
export const definePermissionSet = identity<PermissionSetDefinition>;
/** Describes a position: a named bundle of permission sets. */
export const definePosition = identity<PositionDefinition>;
/** Describes a capability that permission sets may carry. */
export const defineCapability = identity<CapabilityDefinition>;
/** Describes which records are shared with whom. */
export const defineSharingRule = identity<SharingRuleDefinition>;
/** Describes records that come with a package. */
export const defineSeed = identity<SeedInput>;
/** Describes a flow. */
export const defineFlow = identity<FlowInput>;
/** Describes a hook whose body runs in the sandbox. */
export const defineHook = identity<HookDefinition>;
/** Describes something that a user can do with a record, a selection or a list. */
export const defineAction = identity<ActionDefinition>;
/** Describes an endpoint of the app's own. */
export const defineApi = identity<EndpointDefinition>;
/** Describes the subject and the body of a mail. */
export const defineEmailTemplate = identity<EmailTemplateDefinition>;
/** Describes a call to another system for each write of an object's records. */
export const defineWebhook = identity<WebhookInput>;
/** Describes a call of one of the config's functions on a schedule. */
export const defineJob = identity<JobInput>;
/** Describes labels and messages in other languages. */
export const defineTranslation = identity<TranslationInput>;
/** Describes a help page. */
export const defineDoc = identity<DocDefinition>;
/** Describes the order of some help pages, and who reads them. */
export const defineBook = identity<BookDefinition>;
/** Describes how the columns of a kind of file become fields. */
export const defineMapping = identity<MappingDefinition>;
/** Describes a package. */
export const definePackage = identity<PackageInput>;
/** Describes an app: the default export of `objectsmith.config.ts`. */
export const defineConfig = identity<AppConfig>;
