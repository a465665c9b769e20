import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { printJson } from '../output/terminal.js';
import { leftBehind } from '../project/left-behind.js';

interface BuildOptions {
  out?: string;
  package?: string;
  name?: string;
  json?: boolean;
}

export function addBuild(program: Command): void {
  program
    .command('build')
    .description(
      'check an app, and write a package of it as dist/objectsmith.json and an npm package',
    )
    .argument('[config]', 'a config, a manifest or a folder (default: the current one)')
    .option('--package <id>', 'which package (default: the one that no other depends on)')
    .option(
      '--name <name>',
      "its name on npm (default: the name in the app's package.json, or else its id)",
    )
    .option('--out <dir>', 'where to write (default: dist, beside the config)')
    .option('--json', 'print JSON')
    .action(build);
}

async function build(given: string | undefined, options: BuildOptions): Promise<void> {
  const { findEntries, loadProject } = await import('../project/load-project.js');
  const { checkProject, demandSound, dependenciesOf } = await import('../project/try-project.js');
  const { readDocument } = await import('../project/read-document.js');
  const { isJsonObject, readManifest, TypeTable, withoutCredentials, writeManifest } =
    await import('@objectsmith/spec');
  const project = await loadProject(given);
  const verdict = await checkProject(project);
  const warnings = leftBehind(project.config).map((issue) => ({
    file: project.fileOf(issue),
    ...issue,
  }));
  demandSound({ ...verdict, warnings: [...verdict.warnings, ...warnings] });

  const types = new TypeTable(project.config.metadataTypes);
  const implied = await dependenciesOf(project);
  const all = project.manifests
    .map((manifest) => readManifest(manifest, types))
    .flatMap(({ header, items }) =>
      header ? [{ header: { ...header, ...implied.get(header.id) }, items }] : [],
    );
  const needed = new Set(all.flatMap(({ header }) => Object.keys(header.dependencies ?? {})));
  const [chosen, another] = all.filter(({ header: { id } }) =>
    options.package === undefined ? !needed.has(id) : id === options.package,
  );
  if (!chosen || another) {
    throw new CliError(
      `Say which package with --package: ${all.map(({ header }) => header.id).join(', ')}.`,
    );
  }

  const { header } = chosen;
  const items = chosen.items.map((item) => {
    const body = withoutCredentials(item.body, item.type);
    if (body !== item.body) {
      console.error(
        `The ${item.type} "${item.name}" is built without its credentials. Save them where it is installed.`,
      );
    }
    return { ...item, body };
  });
  const root = given === undefined ? '.' : dirname(findEntries(given)[0] ?? given);
  const out = options.out ?? join(root, 'dist');
  const own =
    existsSync(join(root, 'package.json')) && options.package === undefined
      ? readDocument(join(root, 'package.json'))
      : undefined;
  const name =
    options.name ?? (isJsonObject(own) && typeof own.name === 'string' ? own.name : header.id);
  const { version, description, license = isJsonObject(own) ? own.license : undefined } = header;
  const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
  const files = {
    'objectsmith.json': json(writeManifest(header, items, types)),
    'package.json': json({
      name,
      version,
      description,
      license,
      type: 'module',
      exports: { '.': './index.js', './objectsmith.json': './objectsmith.json' },
      keywords: ['objectsmith-package'],
    }),
    'index.js':
      "import { createRequire } from 'node:module';\n\nexport default createRequire(import.meta.url)('./objectsmith.json');\n",
    'index.d.ts':
      "import type { PackageInput } from '@objectsmith/spec';\n\ndeclare const manifest: PackageInput;\nexport default manifest;\n",
  };
  const foreign = Object.keys(files).find((file) => existsSync(join(out, file)));
  const isOurs = existsSync(join(out, 'objectsmith.json')) && existsSync(join(out, 'index.d.ts'));
  if (foreign !== undefined && !isOurs) {
    throw new CliError(
      `${join(out, foreign)} was not written by this command. Choose another folder with --out.`,
    );
  }
  mkdirSync(out, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(out, file), text);

  if (options.json) {
    printJson({
      id: header.id,
      version,
      name,
      files: Object.keys(files).map((file) => join(out, file)),
      warnings: warnings.length > 0 ? warnings : undefined,
    });
  } else {
    console.log(
      `Built ${header.id} ${version} in ${out}, as the npm package ${name}. Run "npm publish" there.`,
    );
  }
}
