/** Codes that old clients still know, each with why it went. None may come back with another meaning. */
export const RETIRED_CODES: Readonly<Record<string, string>> = {
  TENANT_SCOPE_REQUIRED: 'An uninstall is always for the whole environment, and takes no scope.',
};
