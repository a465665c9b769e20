import type { FeatureWithRoutes } from '@objectsmith/feature';
import type { RulesByType } from '@objectsmith/registry';
import type { TRANSLATION_ROUTES } from '@objectsmith/spec';
import { i18nHandlers } from './i18n-handlers.js';
import { translationRules } from './translation-rules.js';
import { wordedCaller } from './worded-caller.js';

/** An app's labels and messages in the language of their reader. */
export const translations: FeatureWithRoutes<keyof typeof TRANSLATION_ROUTES> & {
  types: Pick<RulesByType, 'translation'>;
} = {
  types: { translation: translationRules },
  handlers: i18nHandlers,
  writerOf:
    ({ environment }) =>
    (caller, headers) =>
      wordedCaller(environment, { caller, raw: { headers } }),
};
