import { createClient } from '@objectsmith/client';

/** The server that served this page. The session is its cookie, which no script can read. */
export const client = createClient({ url: location.origin });

export const { api } = client;
