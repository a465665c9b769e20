/** A gate could not find out. This is never a pass. The message says what is missing. */
export class NotMeasured extends Error {}
