/** What a request is answered with, before it is sent. */
export interface Answer {
  status: number;
  body: unknown;
  headers?: Record<string, string | string[]>;
}
