import ts from 'typescript';
import { productSources } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import { Surface } from './surface.js';
import { TypeWalker, type Naming } from './type-walker.js';

/** The exports of each package that has an entry, by the package's name. */
export function exportSurfaces(repo: Repo, naming: Naming): Map<string, Surface> {
  const { program, checker } = productSources(repo);
  const walker = new TypeWalker(program, naming);
  const surfaces = new Map<string, Surface>();
  const values: [Surface, string, ts.Type][] = [];

  for (const [packageName, entry] of repo.entries) {
    const surface = new Surface();
    surfaces.set(packageName, surface);
    const file = program.getSourceFile(entry);
    const module = file && checker.getSymbolAtLocation(file);
    for (const exported of module ? checker.getExportsOfModule(module) : []) {
      const { name, flags } = exported;
      const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const source = symbol.declarations?.[0]?.getSourceFile().fileName ?? '';
      if (!source.startsWith(entry.replace(/index\.ts$/, '').replaceAll('\\', '/'))) {
        surface.add(name, '->', 're-export');
        continue;
      }
      if (symbol.flags & ts.SymbolFlags.Value && !isTypeOnly(exported)) {
        values.push([surface, name, checker.getTypeOfSymbol(symbol)]);
      }
      if (symbol.flags & ts.SymbolFlags.Type) {
        walker.declare(checker.getDeclaredTypeOfSymbol(symbol), surface, name);
      }
    }
  }
  for (const [surface, name, type] of values) walker.addValue(surface, name, type);
  walker.addUnreached();
  return surfaces;
}

function isTypeOnly({ declarations = [] }: ts.Symbol): boolean {
  return declarations.some((node) => ts.isTypeOnlyImportOrExportDeclaration(node));
}
