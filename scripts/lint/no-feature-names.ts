import type { Rule } from 'eslint';

/** A word in code or in a comment, or one hump of a name in camel case. */
const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;

/** Keeps the words that it is given out of a file, in any case and with the usual endings. */
export const noFeatureNames: Rule.RuleModule = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    messages: {
      named:
        'The core names no feature, and "{{word}}" is one. Give it a seam (docs/architecture.md).',
    },
  },
  create(context) {
    const feature = new RegExp(`^(${(context.options[0] as string[]).join('|')})(s|ed|ing)?$`, 'i');
    const { sourceCode } = context;
    return {
      Program() {
        for (const { 0: word, index } of sourceCode.text.matchAll(WORD)) {
          if (feature.test(word)) {
            context.report({
              loc: sourceCode.getLocFromIndex(index),
              messageId: 'named',
              data: { word },
            });
          }
        }
      },
    };
  },
};
