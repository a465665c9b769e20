import { lookup } from 'mrmime';

const UNKNOWN_TYPE = 'application/octet-stream';
const NAME_LENGTH = 255;
const ENDING_LENGTH = 16;

/** Controls, halves of a character, and the marks that turn text round, as in a name that passes "exe" off as "pdf". */
const UNFIT = /[\p{Cc}\p{Cs}\u202A-\u202E]/gu;

/** What a file is stored as, from what its sender says. The name loses its folders, and keeps its script. */
export function nameAndType({
  filename,
  mimeType = '',
}: {
  filename: string;
  mimeType?: string | undefined;
}): { name: string; mimeType: string } {
  const letters = Array.from(filename.split(/[/\\]/).at(-1)?.replace(UNFIT, '').trim() ?? '');
  letters.splice(NAME_LENGTH - ENDING_LENGTH, Math.max(letters.length - NAME_LENGTH, 0));
  const name = letters.join('') || 'unnamed';
  const claimed =
    /^\s*([\w.+-]+\/[\w.+-]+)\s*(;|$)/.exec(mimeType)?.[1]?.toLowerCase() ?? UNKNOWN_TYPE;
  // `lookup` would take a name without a dot for an ending.
  const implied = name.includes('.') ? lookup(name) : undefined;
  const isUnsaid = claimed === UNKNOWN_TYPE && typeof implied === 'string';
  return { name, mimeType: isUnsaid ? implied : claimed };
}
