import ts from 'typescript';
import { productSources } from '../repo/product-sources.js';
import type { Repo } from '../repo/repo.js';
import { prose } from './markdown.js';

/** The doc comments at one place of a schema. Zod does not keep them, but the types that it infers do. */
export class KeyComments {
  readonly #checker: ts.TypeChecker;
  readonly #types: readonly ts.Type[];
  readonly #symbols: readonly ts.Symbol[];

  /** The comments inside a type that `spec` exports. */
  static of(repo: Repo, typeName: string): KeyComments {
    const { checker, files } = productSources(repo);
    const entry = files.get('packages/spec/src/index.ts');
    const module = entry && checker.getSymbolAtLocation(entry);
    const symbol =
      module && checker.getExportsOfModule(module).find(({ name }) => name === typeName);
    return new KeyComments(checker, symbol ? [checker.getDeclaredTypeOfSymbol(symbol)] : [], []);
  }

  private constructor(checker: ts.TypeChecker, types: ts.Type[], symbols: ts.Symbol[]) {
    this.#checker = checker;
    this.#types = types;
    this.#symbols = symbols;
  }

  /** This key's comment, as Markdown. */
  get text(): string {
    const texts = this.#symbols.map((symbol) =>
      ts.displayPartsToString(symbol.getDocumentationComment(this.#checker)),
    );
    return prose(texts.find(Boolean) ?? '');
  }

  /** Its comment has the tag `@hidden`, as on a key that exists only to be refused. */
  get isHidden(): boolean {
    return this.#symbols.some((symbol) =>
      symbol.getJsDocTags(this.#checker).some(({ name }) => name === 'hidden'),
    );
  }

  /** The place below a key. Unions, lists and maps on the way are looked through. */
  at(key: string): KeyComments {
    const found = new Set(this.#types);
    // A set's loop also visits what is added meanwhile, and visits a recursive type once.
    for (const type of found) {
      const inner = type.isUnion()
        ? type.types
        : [type.getNumberIndexType(), type.getStringIndexType()];
      for (const each of inner) if (each) found.add(each);
    }
    const symbols = [...found]
      .filter(
        (type) => type.flags & ts.TypeFlags.StructuredType && !this.#checker.isArrayType(type),
      )
      .flatMap((type) => type.getProperty(key) ?? []);
    const types = symbols.map((symbol) => this.#checker.getTypeOfSymbol(symbol));
    return new KeyComments(this.#checker, types, symbols);
  }
}
