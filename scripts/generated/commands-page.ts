import type { Command, Option } from 'commander';
import { code, page, table } from './markdown.js';

/** An option that this many commands have in the same words is explained once. */
const SHARED_BY = 6;

export function commandsPage(program: Command): string {
  const commands = runnable(program, []);
  const lines = commands.flatMap(({ command }) => command.options.map(lineOf));
  const shared = new Set(
    lines.filter((line) => lines.filter((each) => each === line).length >= SHARED_BY),
  );
  const rows = commands.map(({ name, command }) => [
    `[${code(name)}](#${name.replaceAll(' ', '-')})`,
    sentence(command.description()),
  ]);
  return page(
    'Commands',
    'Run a command as `objectsmith <command>`, or with `npx` in front in a folder where it is installed. It exits with 0 on success, and with 1 on failure.',
    table(['Command', 'Use it to'], rows),
    ...(shared.size > 0 ? ['Many commands share these options:', [...shared].join('\n')] : []),
    ...commands.flatMap(({ name, command }) => {
      const args = command.registeredArguments;
      const usage = command.usage().replace('[options]', '').trim();
      const common = command.options.filter((option) => shared.has(lineOf(option)));
      const own = command.options.filter((option) => !common.includes(option));
      return [
        `## ${name}`,
        code(`objectsmith ${name} ${usage}`.trim()),
        [
          ...args.map((each) => `- ${code(each.name())}: ${sentence(each.description)}`),
          ...own.map(lineOf),
          ...(common.length > 0
            ? [`- Also ${common.map(({ long, flags }) => code(long ?? flags)).join(', ')}.`]
            : []),
        ].join('\n'),
      ];
    }),
  );
}

/** The commands that do something, as opposed to those that only group others. */
function runnable(parent: Command, path: string[]): { name: string; command: Command }[] {
  return parent.commands.flatMap((command) => {
    const names = [...path, command.name()];
    return command.commands.length > 0
      ? runnable(command, names)
      : { name: names.join(' '), command };
  });
}

function lineOf({ flags, description, argChoices, defaultValue, envVar }: Option): string {
  const isPlain = typeof defaultValue === 'string' || typeof defaultValue === 'number';
  return [
    `- ${code(flags)}: ${sentence(description)}`,
    argChoices && `It takes ${argChoices.map(code).join(', ')}.`,
    envVar && `You can also set ${code(envVar)}.`,
    isPlain && `The default is ${code(String(defaultValue))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Help texts are in lower case, have no full stop, and may hold a `<placeholder>`. */
function sentence(help: string): string {
  return `${help.replace(/^./, (first) => first.toUpperCase()).replaceAll('<', '\\<')}.`;
}
