import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'database-tls-by-default',
  protocol: 18,
  surface:
    'A database URL without `sslmode`, for a host that is not on loopback and has no certificate that checks out; and `sslmode=verify-ca` without `sslrootcert`. The boot stops, and says what to add.',
  replacement:
    'Name your authority with `sslrootcert=<file>`. On a network that you trust, such as that between containers on one machine, add `sslmode=disable`. For a certificate from a public authority, use `sslmode=verify-full`.',
  reason:
    "The database's password and every record crossed the network in the clear. Without an authority of your own, `verify-ca` accepted anybody's public certificate.",
} satisfies MigrationNote;
