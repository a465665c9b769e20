import { remember } from '@objectsmith/core';
import type { FeatureWithRoutes } from '@objectsmith/feature';
import type { SignedIn } from '@objectsmith/identity';
import type { RulesByType } from '@objectsmith/registry';
import type { TRANSLATION_ROUTES } from '@objectsmith/spec';
import { i18nHandlers } from './i18n-handlers.js';
import { wordingOf } from './library-of.js';
import { translationRules } from './translation-rules.js';
import type { Wording } from './wording.js';

/** An app's labels and messages in the language of their reader. */
export const translations: FeatureWithRoutes<keyof typeof TRANSLATION_ROUTES> & {
  types: Pick<RulesByType, 'translation'>;
} = {
  types: { translation: translationRules },
  handlers: i18nHandlers,
  writerOf({ environment }) {
    // What a caller may do is worked out once for each caller object, so these are kept.
    const writers = new WeakMap<Wording, WeakMap<SignedIn, SignedIn>>();
    return async (caller, headers) => {
      const wording = await wordingOf(environment, { caller, raw: { headers } });
      const { wordRule } = wording;
      if (!wordRule) return caller;
      const known = remember(writers, wording, () => new WeakMap<SignedIn, SignedIn>());
      return remember(known, caller, () => ({ ...caller, wordRule }));
    };
  },
};
