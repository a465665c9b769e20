// What passes between a body and its host, as JSON.

/** A call of `ctx.api`. Its arguments are a JSON list. */
export interface Call {
  call: string;
  object?: string;
  args?: string;
}

/** What a call gave. */
export type Answer = { value: unknown } | { refusal: number; code: string; message: string };

/** How a body ended: by returning, by throwing, at a limit, or with the refusal of a call, by its number. */
export type Ending =
  { value: unknown } | { thrown: string } | { failed: string } | { refusal: number };
