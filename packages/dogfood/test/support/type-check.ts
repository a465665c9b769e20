import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect } from 'vitest';
import { scratchFolder } from './app.js';
import { ROOT } from './cli.js';

/** Compiles files against the built packages. Exactly the lines that end in `// error` must have one. */
export function expectTypeErrorsAsMarked(files) {
  const folder = scratchFolder();
  symlinkSync(join(ROOT, 'packages/dogfood/node_modules'), join(folder, 'node_modules'));
  for (const [name, text] of Object.entries({ ...files, 'package.json': '{"type":"module"}' })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const options = {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
  };
  const program = ts.createProgram(
    Object.keys(files).map((name) => join(folder, name)),
    options,
  );
  const failed = new Map(
    ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
      const line = file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
      const place = `${relative(folder, file.fileName)}: ${line.trim()}`;
      return [place, ts.flattenDiagnosticMessageText(messageText, '\n')];
    }),
  );
  const marked = Object.entries(files).flatMap(([name, text]) =>
    text
      .split('\n')
      .filter((line) => line.endsWith('// error'))
      .map((line) => `${name}: ${line.trim()}`),
  );
  expect({
    unmarked: [...failed].filter(([place]) => !marked.includes(place)),
    accepted: marked.filter((place) => !failed.has(place)),
  }).toEqual({ unmarked: [], accepted: [] });
}
