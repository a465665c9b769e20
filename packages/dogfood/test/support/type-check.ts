import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect } from 'vitest';
import { scratchFolder } from './app.js';
import { ROOT } from './cli.js';

/** Compiles files against the built packages. Exactly the lines that end in `// error` must have one. */
export function expectTypeErrorsAsMarked(files) {
  const folder = scratchFolder();
  symlinkSync(join(ROOT, 'packages/dogfood/node_modules'), join(folder, 'node_modules'));
  for (const [name, text] of Object.entries({ ...files, 'package.json': '{"type":"module"}' })) {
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
  const failed = ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, start }) => file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line],
    );
  const marked = Object.values(files).flatMap((text) =>
    text.split('\n').filter((line) => line.endsWith('// error')),
  );
  expect([...new Set(failed)]).toEqual(marked);
}
