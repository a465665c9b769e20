import { BOOLEAN } from './boolean.js';
import { ANY_JSON } from './json.js';
import { NUMBER } from './number.js';
import { OPTION } from './option.js';
import { DAY, MOMENT, TIME } from './temporal.js';
import { TEXT } from './text.js';

/** The kinds that come with a public form's page. */
export const COMMON_KINDS = {
  text: TEXT,
  number: NUMBER,
  boolean: BOOLEAN,
  day: DAY,
  moment: MOMENT,
  time: TIME,
  option: OPTION,
  json: ANY_JSON,
};
