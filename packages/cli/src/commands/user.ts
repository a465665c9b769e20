import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { printJson } from '../output/terminal.js';
import { addUserRemoval } from './user-removal.js';

export function addUser(program: Command): void {
  const users = program.command('user').description('manage users');
  addUserRemoval(users);
  users
    .command('reset-password')
    .description("set a user's password in OS_DATABASE_URL, and end their sessions and API keys")
    .argument('<email>', "the user's address")
    .option('--password-stdin', 'read the password from standard input, in place of generating one')
    .option('--json', 'print JSON')
    .action(async (email: string, options: { passwordStdin?: boolean; json?: boolean }) => {
      const { resetPassword } = await import('@objectsmith/runtime');
      const chosen = options.passwordStdin
        ? (await text(process.stdin)).replace(/\r?\n$/, '')
        : undefined;
      const password = await resetPassword(email, chosen);
      if (options.json) printJson({ email, password: chosen === undefined ? password : undefined });
      else {
        console.log(
          chosen === undefined
            ? `New password for ${email}: ${password}`
            : `The password of ${email} is set.`,
        );
      }
    });
  users
    .command('reset-second-factor')
    .description("take a user's second factor away in OS_DATABASE_URL, and end their sessions")
    .argument('<email>', "the user's address")
    .option('--json', 'print JSON')
    .action(async (email: string, options: { json?: boolean }) => {
      const { resetSecondFactor } = await import('@objectsmith/runtime');
      const wasEnabled = await resetSecondFactor(email);
      if (options.json) printJson({ email, wasEnabled });
      else if (wasEnabled) console.log(`${email} now signs in with the password alone.`);
      else console.log(`${email} has no second factor.`);
    });
}
