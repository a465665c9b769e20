import { hashSecret, newSecret } from '../secrets.js';

const COUNT = 10;

/** Each has 80 random bits, so that a fast hash will do. */
export function newBackupCodes(): string[] {
  return Array.from({ length: COUNT }, () => newSecret(10).replace(/.{5}(?=.)/g, '$&-'));
}

/** What is stored of a code, however it is typed. No key is involved, so backup codes outlast a lost `OS_SECRET`. */
export function hashBackupCode(code: string): string {
  return hashSecret(code.toLowerCase().replace(/[\s-]/g, ''));
}

/** A list as the plugin hands it over to be stored: of new codes, or of the hashes that are left. */
export function hashBackupCodes(json: string): string {
  const codes = JSON.parse(json) as string[];
  return JSON.stringify(codes.map((code) => (code.includes('-') ? hashBackupCode(code) : code)));
}
