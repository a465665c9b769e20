import type { TextMatch } from '../dialect.js';

/** A character in all its cases. Each database folds case in its own way, so they are spelt out. */
export function caseForms(character: string): string[] {
  const forms = new Set([character, character.toLowerCase(), character.toUpperCase()]);
  return [...forms].filter((form) => Array.from(form).length === 1);
}

/** A regular expression for literal text in any case, which PostgreSQL, PCRE and ICU read alike. */
export function anyCasePattern(text: string): string {
  return Array.from(text, (character) => {
    const forms = caseForms(character);
    if (forms.length > 1) return `[${forms.join('')}]`;
    return character.replace(/[ -/:-@[-`{-~]/, '\\$&');
  }).join('');
}

/** A pattern for `like … escape '!'`. */
export function likePattern(match: TextMatch, text: string): string {
  return anchored(match, text.replace(/[!%_]/g, '!$&'), '%');
}

/** A pattern with a wildcard at each end that the match leaves open. */
export function anchored(match: TextMatch, literal: string, wildcard: string): string {
  return `${match === 'startsWith' ? '' : wildcard}${literal}${match === 'endsWith' ? '' : wildcard}`;
}
