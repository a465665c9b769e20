import type { User } from '@objectsmith/spec';

/** For an eraser: takes the names and addresses of some users out of a message, wherever they stand as whole words. */
export function redactorOf(users: readonly User[]): (text: string) => string {
  const words = users
    .flatMap(({ email, name }) => [email, name])
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])(?:${words.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (text) => text.replace(mention, '(erased)');
}
