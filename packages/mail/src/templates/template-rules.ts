import { INVALID_SETTING, type CheckSetting, type TypeRules } from '@objectsmith/registry';
import {
  checkShape,
  didYouMean,
  issueAt,
  LIMITS,
  SoundTemplateSchema,
  type EmailTemplateDefinition,
  type Issue,
} from '@objectsmith/spec';
import { isAccountTemplate, whyUnused } from '../account/wording.js';
import { PLACEHOLDER, placeholdersOf, TEXT_KEYS } from './placeholders.js';

export type TemplateRules = TypeRules<EmailTemplateDefinition>;

/** Which fields a template reads follows from what it is handed, so whoever hands it that gives its `references`. */
export function templateRules(references: TemplateRules['references']): TemplateRules {
  return {
    references,
    check: (template, setting) => ({
      problems: checkShape(setting.row, SoundTemplateSchema, setting.row.body).problems.map(
        (problem) => ({ ...problem, code: INVALID_SETTING }),
      ),
      warnings: cautions(template, setting),
    }),
    isIdle: ({ active }) => active === false,
    reach: ({ name }) =>
      isAccountTemplate(name) ? "has the name of every organization's account mail" : undefined,
    ownRecords: null,
  };
}

function cautions(template: EmailTemplateDefinition, { row, registry }: CheckSetting): Issue[] {
  const found = new Map<string, Issue>();
  function warn(path: string[], code: string, message: string): void {
    if (found.size < LIMITS.issues) found.set(message, issueAt(row, path, code, message));
  }
  const unused = isAccountTemplate(row.name) ? whyUnused(row, template, registry) : undefined;
  if (unused !== undefined) warn([], 'not_used', `This template is not used: ${unused}.`);

  const rootOf = (path: string): string => path.split('.', 1).join();
  const declared = new Set(['url', ...(template.variables ?? []).map(({ name }) => rootOf(name))]);
  for (const { key, path, isRaw } of placeholdersOf(template)) {
    if (isRaw && key === 'bodyHtml' && path !== 'url') {
      const message = `{{{${path}}}} puts its value in as HTML. If users write that value, use {{${path}}}.`;
      warn([key], 'raw_html', message);
    }
    const root = rootOf(path);
    if (template.variables?.length && !declared.has(root) && found.size < LIMITS.issues) {
      const message = `"${root}" is not among the "variables".${didYouMean(root, declared)}`;
      warn([key], 'unknown_variable', message);
      declared.add(root);
    }
  }
  for (const key of TEXT_KEYS) {
    const [stray] = /\{\{[^{}]{0,60}\}\}/.exec(template[key]?.replace(PLACEHOLDER, '') ?? '') ?? [];
    if (stray === undefined) continue;
    warn(
      [key],
      'not_a_placeholder',
      `${stray} is sent as it stands. Only {{a.path}} is filled in.`,
    );
  }
  return [...found.values()];
}
