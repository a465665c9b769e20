import { quoted } from '@objectsmith/cells';
import { ObjectsmithError } from '@objectsmith/core';
import type { ColumnSurvey } from './column-survey.js';
import type { FieldFinder } from './field-finder.js';

/**
 * A sheet may have a few columns of its own. Any other column without a field is taken for a mistake, and
 * refused: a misspelt header, a missing one, a file that is mostly about something else, or a key in JSON.
 */
export function refuseUnknownColumns(
  surveys: readonly ColumnSurvey[],
  finder: FieldFinder,
  isCsv: boolean,
): void {
  const taken = surveys.map(({ field }) => field);
  const unknown = surveys.filter(
    ({ isUnknown, isCounting, header }, at) =>
      isUnknown && !(isCsv && at === 0 && header === '' && isCounting),
  );
  const areSpare = isCsv && unknown.length <= taken.filter(Boolean).length;
  for (const survey of unknown) {
    const { header } = survey;
    const hint = finder.hint(header, taken);
    if (areSpare && header !== '' && hint === '') continue;
    const reason =
      header === ''
        ? `Column ${surveys.indexOf(survey) + 1} holds values and has no header.`
        : `No field has the name or label ${quoted(header)}.${hint}`;
    throw new ObjectsmithError(
      'INVALID_FIELD',
      `${reason} Tie the column to a field with "mapping", or leave it out with "skipUnknownColumns".`,
      { option: 'skipUnknownColumns', column: header },
    );
  }
}
