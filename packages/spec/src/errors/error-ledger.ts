import { STANDARD_CODES } from './standard-codes.js';

/** For each package, the codes it emits beyond the standard ones, with their HTTP statuses. */
export const ERROR_LEDGER = {
  core: {
    INVALID_FILTER: 400,
  },
  'driver-sql': {
    UNIQUE_VIOLATION: 409,
    DATABASE_FORMAT_UNSUPPORTED: 500,
    STORAGE_FULL: 507,
  },
  engine: {
    INVALID_FIELD: 400,
    INVALID_FILTER: 400,
    INVALID_SORT: 400,
    OBJECT_NOT_FOUND: 404,
    OBJECT_PACKAGE_DISABLED: 404,
    RECORD_NOT_FOUND: 404,
    CONCURRENT_UPDATE: 409,
    DELETE_RESTRICTED: 409,
    ROLLED_BACK: 409,
    UNIQUE_VIOLATION: 409,
  },
  identity: {
    INVALID_PASSWORD: 400,
    PASSWORD_TOO_LONG: 400,
    PASSWORD_TOO_SHORT: 400,
    INVALID_EMAIL: 400,
    INVALID_EMAIL_OR_PASSWORD: 401,
    USER_DEACTIVATED: 403,
    TOTP_NOT_ENABLED: 400,
    INVALID_CODE: 401,
    INVALID_TWO_FACTOR_COOKIE: 401,
    SECOND_FACTOR_REQUIRED: 403,
    ACCOUNT_TEMPORARILY_LOCKED: 429,
    SECRET_KEY_MISMATCH: 500,
  },
  'metadata-protocol': {
    ITEM_LOCKED: 403,
    NOT_CREATABLE: 403,
    NOT_OVERRIDABLE: 403,
    COMMIT_NOT_FOUND: 404,
    NO_DRAFT: 404,
    VERSION_NOT_FOUND: 404,
    CHANGE_CANCELLED: 409,
    DESTRUCTIVE_CHANGE: 409,
    MANIFEST_CONFLICT: 409,
    METADATA_CONFLICT: 409,
    INVALID_METADATA: 422,
    NAMESPACE_CONFLICT: 422,
    OS_PROTOCOL_INCOMPATIBLE: 422,
    WRITABLE_PACKAGE_REQUIRED: 422,
  },
  feature: {
    INVALID_SORT: 400,
  },
  functions: {
    JOB_DISABLED: 409,
  },
  outbound: {
    NOT_OVERRIDABLE: 403,
  },
  mail: {
    INVALID_TOKEN: 400,
    MAIL_IS_OFF: 409,
  },
  automation: {
    FLOW_FAILED: 400,
    INVALID_SCREEN_INPUT: 400,
    FORM_NOT_FOUND: 404,
    FLOW_DISABLED: 409,
    RESUME_IN_PROGRESS: 409,
  },
  translations: {
    OBJECT_NOT_FOUND: 404,
  },
  actions: {
    ACTION_FAILED: 400,
    RECORD_NOT_FOUND: 404,
    ACTION_DISABLED: 409,
  },
  transfer: {
    INVALID_FIELD: 400,
  },
  analytics: {
    INVALID_FIELD: 400,
  },
  history: {
    RECORD_NOT_FOUND: 404,
    CHANGE_NOT_FOUND: 404,
    CHANGE_CONFLICT: 409,
    DESTRUCTIVE_CHANGE: 409,
    NOTHING_TO_UNDO: 409,
    NOT_IN_HISTORY: 410,
  },
  sharing: {
    INVALID_FILTER: 400,
    RECORD_NOT_FOUND: 404,
  },
  files: {
    FILE_NOT_FOUND: 404,
    STORAGE_FULL: 507,
  },
  approvals: {
    CHANGE_CONFLICT: 409,
    RECORD_LOCKED: 409,
  },
  sso: {
    SSO_ISSUER_NOT_ALLOWED: 400,
    SSO_PROVIDER_FAILED: 502,
  },
  removal: {
    DESTRUCTIVE_CHANGE: 409,
  },
  'cloud-connection': {
    PLUGIN_MANIFEST_INVALID: 400,
    PACKAGE_REGISTRY_FAILED: 502,
  },
  mcp: {
    INVALID_FILTER: 400,
    INVALID_SORT: 400,
    OBJECT_NOT_FOUND: 404,
  },
  runtime: {
    FLOW_FAILED: 400,
    ALREADY_DONE: 409,
    CHANGE_CANCELLED: 409,
    OUTCOME_UNKNOWN: 409,
    IDEMPOTENCY_KEY_REUSED: 422,
    INVALID_SETTING: 500,
    SECRET_KEY_MISMATCH: 500,
  },
} as const;

type Ledger = typeof ERROR_LEDGER;

export type ErrorCode =
  keyof typeof STANDARD_CODES | { [Name in keyof Ledger]: keyof Ledger[Name] }[keyof Ledger];

/** The HTTP status of every code. */
export const ERROR_STATUS = Object.fromEntries(
  [STANDARD_CODES, ...Object.values(ERROR_LEDGER)].flatMap((codes) => Object.entries(codes)),
) as Readonly<Record<ErrorCode, number>>;
