import type { Command } from 'commander';
import { printExport, printImport } from '../output/print-archive.js';
import { withProgressBar } from '../output/progress-bar.js';
import { printJson } from '../output/terminal.js';
import { addTenantRemoval } from './tenant-removal.js';

interface ImportFlags {
  slug?: string;
  joinExisting?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

export function addTenant(program: Command): void {
  const tenant = program.command('tenant').description('move, remove and restore organizations');
  addTenantRemoval(tenant);

  tenant
    .command('export')
    .description('write an organization from OS_DATABASE_URL to a file, also while it is served')
    .argument('<organization>', 'its slug or id')
    .argument('<file>', 'a .tar.gz that does not exist yet')
    .option('--no-passwords', "leave the hashes of members' passwords out")
    .option('--json', 'print JSON')
    .action(async (name: string, file: string, flags: { passwords: boolean; json?: boolean }) => {
      const { exportTenant } = await import('@objectsmith/runtime');
      const report = await withProgressBar((onProgress) =>
        exportTenant(name, file, { passwords: flags.passwords, onProgress }),
      );
      if (flags.json) printJson(report);
      else printExport(report);
    });

  tenant
    .command('import')
    .description('bring such a file into OS_DATABASE_URL, whole or not at all')
    .argument('<file>', 'from "tenant export"')
    .option('--slug <slug>', 'the slug that it gets here')
    .option('--join-existing', "let accounts that have members' addresses become those members")
    .option('--dry-run', 'show the counts, and change nothing')
    .option('--json', 'print JSON')
    .action(async (file: string, { json, ...options }: ImportFlags) => {
      const { importTenant } = await import('@objectsmith/runtime');
      const report = await withProgressBar((onProgress) =>
        importTenant(file, { ...options, onProgress }),
      );
      if (json) printJson(report);
      else printImport(report, options.dryRun === true);
    });
}
