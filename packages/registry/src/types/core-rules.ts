import { appRules } from './app.js';
import { capabilityRules } from './capability.js';
import { bookRules, docRules } from './help.js';
import { hookRules } from './hook.js';
import { extensionRules } from './object-extension.js';
import { objectRules } from './object.js';
import { permissionRules } from './permission.js';
import { positionRules } from './position.js';
import { STORED_ONLY_RULES } from './stored-only.js';
import type { RulesByType } from './type-rules.js';
import { viewRules } from './view.js';

/** The rules of the types that belong to no feature. */
export const CORE_RULES = {
  object: objectRules,
  object_extension: extensionRules,
  view: viewRules,
  app: appRules,
  permission: permissionRules,
  position: positionRules,
  capability: capabilityRules,
  hook: hookRules,
  doc: docRules,
  book: bookRules,
  ...STORED_ONLY_RULES,
} satisfies Partial<RulesByType>;
