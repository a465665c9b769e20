import { ExpressionError } from './expression-error.js';
import { parseWith, type Expression } from './parse-expression.js';

/** The members of the user's organization. There may be thousands, so only SQL ever goes through them. */
export const FELLOW_MEMBERS = 'current_user.org_user_ids';

/** Quoted texts and comments, as the parser finds them: a backslash passes over a quote in a raw text too. */
const PROSE = /("""|'''|["'])(?:\\.|[^\\])*?\1|\/\/[^\n]*/gs;

/** What SQL has and no row rule ever had, with what to write instead. */
const SQL_ONLY: [RegExp, string][] = [
  [/\bAND\b/i, 'Write && in place of AND.'],
  [/\bOR\b/i, 'Write || in place of OR.'],
  [
    /\bI?LIKE\b/i,
    'In place of LIKE, write name.contains("a"), name.startsWith("a") or name.endsWith("a").',
  ],
  [/\bIS\s+(?:NOT\s+)?NULL\b/i, 'Write == null or != null in place of IS NULL or IS NOT NULL.'],
  [/(?<!\bIS\s+)\bNOT\b/i, 'Write !(…) in place of NOT.'],
  [/<>/, 'Write != in place of <>.'],
  [/\bIN\s*\([^()]*,/i, 'Write a list in square brackets, as in stage in ["new", "open"].'],
];

/**
 * Reads a row rule: CEL, or its older spelling, in which `=` means `==` and `IN` means `in`.
 * Every place in the result, or in an error, is one in the source as it was written.
 */
export function parseRowRule(source: string): Expression {
  const code = source.replace(PROSE, (prose) => ' '.repeat(prose.length));
  /** Where the second `=` stands in the CEL, for each that was added. */
  const added: number[] = [];
  let [cel, copied] = ['', 0];
  for (const { 0: token, index } of code.matchAll(/(?<![=!<>])=(?!=)|(?<![\w.])IN\b/g)) {
    cel += source.slice(copied, index) + (token === '=' ? '==' : 'in');
    copied = index + token.length;
    if (token === '=') added.push(cel.length - 1);
  }
  const placeOf = (at: number): number => at - added.filter((place) => place <= at).length;
  try {
    return relocated(parseWith(cel + source.slice(copied), [FELLOW_MEMBERS], placeOf), placeOf);
  } catch (error) {
    const hints = SQL_ONLY.filter(([pattern]) => pattern.test(code)).map(([, hint]) => hint);
    if (!(error instanceof ExpressionError) || hints.length === 0) throw error;
    throw new ExpressionError([error.message, ...hints].join(' '), { cause: error });
  }
}

/** Whether a part of a row rule is the list of fellow members. */
export function isFellowMembers(part: Expression): boolean {
  return part.kind === 'variable' && part.name === FELLOW_MEMBERS;
}

function relocated(node: Expression, placeOf: (at: number) => number): Expression {
  if ('args' in node) {
    return { ...node, args: node.args.map((arg) => relocated(arg, placeOf)) } as Expression;
  }
  return 'at' in node && node.at !== undefined ? { ...node, at: placeOf(node.at) } : node;
}
