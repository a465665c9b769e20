/** Who is at the door. */
export interface Visitor {
  address: string;
  token: string | undefined;
  /** The headers of these names. */
  cookie: string | undefined;
  userAgent: string | undefined;
}

/** Tells better-auth's hooks a visitor's address. No client can send it, since the gateway writes all headers itself. */
export const ADDRESS_HEADER = 'x-visitor-address';
