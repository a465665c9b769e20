import { join } from 'node:path';
import ts from 'typescript';
import { NotMeasured } from '../not-measured.js';
import { oncePerRepo } from './repo.js';

export const SOURCES = 'packages/*/src/**/*.{ts,tsx}';

/** Whether a path is a test, a benchmark or their support. */
export function isForTesting(path: string): boolean {
  return /\.test\.tsx?$|^packages\/[^/]+\/(test|bench)\//.test(path);
}

/** The packages' source files, tests aside, in one program. */
export interface ProductSources {
  files: Map<string, ts.SourceFile>;
  checker: ts.TypeChecker;
  program: ts.Program;
}

export const productSources = oncePerRepo((repo): ProductSources => {
  const paths = repo.files(SOURCES).filter((path) => !isForTesting(path));
  const config = ts.readConfigFile(join(repo.root, 'tsconfig.json'), (path) =>
    ts.sys.readFile(path),
  );
  if (config.error) throw new NotMeasured('Cannot read tsconfig.json.');
  if (paths.length === 0) throw new NotMeasured(`No file matches ${SOURCES}.`);
  const { options } = ts.parseJsonConfigFileContent(config.config, ts.sys, repo.root);
  const program = ts.createProgram(
    paths.map((path) => join(repo.root, path)),
    options,
  );
  const files = new Map<string, ts.SourceFile>();
  for (const path of paths) {
    const file = program.getSourceFile(join(repo.root, path));
    const [fault] = file ? program.getSyntacticDiagnostics(file) : [];
    if (!file || fault) {
      const reason = ts.flattenDiagnosticMessageText(fault?.messageText, ' ');
      throw new NotMeasured(`${path} does not parse: ${reason}`);
    }
    files.set(path, file);
  }
  return { files, program, checker: program.getTypeChecker() };
});
