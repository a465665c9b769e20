import type { EmailTemplateDefinition } from '@objectsmith/spec';

/** `{{{path}}}`, whose value is HTML, or `{{path}}`, whose value is text. */
export const PLACEHOLDER = /\{\{\{\s*(\w[\w.]*)\s*\}\}\}|\{\{\s*(\w[\w.]*)\s*\}\}/g;

/** The keys of a template that hold placeholders. */
export const TEXT_KEYS = ['subject', 'bodyHtml', 'bodyText'] as const;

export interface Placeholder {
  key: (typeof TEXT_KEYS)[number];
  path: string;
  /** Where its path starts in the text. */
  at: number;
  isRaw: boolean;
}

export function placeholdersOf(
  template: Pick<EmailTemplateDefinition, Placeholder['key']>,
): Placeholder[] {
  return TEXT_KEYS.flatMap((key) =>
    [...(template[key] ?? '').matchAll(PLACEHOLDER)].map(
      ({ 0: whole, 1: raw, 2: plain, index }) => {
        const path = raw ?? plain ?? '';
        return { key, path, at: index + whole.indexOf(path), isRaw: raw !== undefined };
      },
    ),
  );
}
