import { t } from '../words/t.js';

/** What is wrong with a JSON text, by the parser's name for it. */
export const SYNTAX_FAULTS = {
  InvalidNumberFormat: t('Invalid number format.'),
  PropertyNameExpected: t('Property name expected.'),
  ValueExpected: t('Value expected.'),
  ColonExpected: t('Colon expected.'),
  CommaExpected: t('Comma expected.'),
  CloseBraceExpected: t('Close brace expected.'),
  CloseBracketExpected: t('Close bracket expected.'),
  EndOfFileExpected: t('End of file expected.'),
  InvalidCommentToken: t('Invalid comment token.'),
  UnexpectedEndOfString: t('Unexpected end of string.'),
  UnexpectedEndOfNumber: t('Unexpected end of number.'),
  InvalidUnicode: t('Invalid unicode.'),
  InvalidEscapeCharacter: t('Invalid escape character.'),
  InvalidCharacter: t('Invalid character.'),
};
