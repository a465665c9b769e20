import { ObjectsmithError, type Logger } from '@objectsmith/core';
import { column, not, oneOf } from '@objectsmith/driver-sql';
import type { Environment, Sealer } from '@objectsmith/engine';
import { Cipher } from '@objectsmith/feature';
import { fieldTraits } from '@objectsmith/spec';

const MISMATCH =
  'Secret fields were stored under another OS_SECRET. Nothing is lost: start the server with that one again. If it is gone for good, empty those fields and restart.';

/**
 * Encrypts secret fields with a key from `OS_SECRET`. Under another key than the stored values have, it encrypts
 * nothing: what it stored then could not be read once the right key is back.
 */
export async function openSealer(
  secret: string,
  environment: Environment,
  logger: Logger,
): Promise<Sealer> {
  const cipher = new Cipher(secret, 'objectsmith secret fields');
  const samples = await storedSamples(environment);
  const isWrong =
    samples.length > 0 && samples.every((each) => cipher.open(each, '') instanceof Error);
  if (isWrong) logger.error({ setting: 'OS_SECRET' }, MISMATCH);
  return {
    seal(text, scope) {
      if (isWrong) throw new ObjectsmithError('SECRET_KEY_MISMATCH', MISMATCH);
      return scope === undefined ? cipher.seal(text, '') : cipher.sealAlike(text, '', scope);
    },
    open(sealed) {
      const text = cipher.open(sealed, '');
      if (typeof text === 'string') return text;
      throw new ObjectsmithError('SECRET_KEY_MISMATCH', MISMATCH, undefined, { cause: text });
    },
  };
}

/** One value of each secret field that has any. */
async function storedSamples({ current: { storage }, database }: Environment): Promise<string[]> {
  const samples: string[] = [];
  for (const { id, table, retired } of storage.tables.values()) {
    for (const entry of retired ? [] : storage.columnsOf(id)) {
      if (entry.retired || !fieldTraits(entry.shape).isSecret) continue;
      const value = column(entry.column);
      const source = { table, columns: [value], guard: not(oneOf(value, [null])) };
      const rows = await database.reader.records.select(source, { limit: 1 });
      samples.push(...rows.map(([sealed]) => String(sealed)));
    }
  }
  return samples;
}
