/** Takes a change out of the write lock again, because what is left to do could keep writers waiting. */
export class Behind extends Error {}
