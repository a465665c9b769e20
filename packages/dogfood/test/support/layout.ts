import { featuresOf, layoutOf } from '../../../runtime/src/features.js';
import { readSettings } from '../../../runtime/src/settings.js';

/** The system tables of a runtime. */
export const LAYOUT = layoutOf(featuresOf(readSettings({})));
