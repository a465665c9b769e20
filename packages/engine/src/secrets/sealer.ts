/** Encrypts the values of secret fields. Each call throws if the server's key is not the one that the stored values have. */
export interface Sealer {
  /** With a `scope`, one text always gives one result in it, so that a conversion can be worked out again. */
  seal(text: string, scope?: string): string;
  open(sealed: string): string;
}
