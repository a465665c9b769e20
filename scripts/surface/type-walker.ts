import ts from 'typescript';
import { ABSENT, childOf, type Surface } from './surface.js';

type Direction = '<-' | '->';

/** Stops a generic type that never repeats itself. An exported type starts afresh. */
const DEPTH = 10;

export interface Naming {
  /** Whether an exported type goes by its name where it is used. If not, it is spelt out there. */
  isNamed(name: string): boolean;
  /** A table with these keys follows from the route ledger, which has a report of its own. */
  routeIds: ReadonlySet<string>;
}

interface Export {
  surface: Surface;
  name: string;
  /** The directions in which the type has been followed. */
  followed: Set<Direction>;
}

/** Where the walk is. `inside` has the shapes that it has entered on the way. */
interface Position {
  surface: Surface;
  path: string;
  flow: Direction;
  inside: readonly ts.Type[];
}

/** Flattens types into places. An exported type is listed once, under `type:Name`, and named elsewhere. */
export class TypeWalker {
  readonly #program: ts.Program;
  readonly #checker: ts.TypeChecker;
  readonly #naming: Naming;
  readonly #exports = new Map<ts.Type, Export[]>();
  /** The exported unions that have an object among their options, the largest first. */
  readonly #unions: ts.UnionType[] = [];

  constructor(program: ts.Program, naming: Naming) {
    this.#program = program;
    this.#checker = program.getTypeChecker();
    this.#naming = naming;
  }

  declare(type: ts.Type, surface: Surface, name: string): void {
    const others = this.#exports.get(type) ?? [];
    this.#exports.set(type, [...others, { surface, name, followed: new Set() }]);
    if (type.isUnion() && type.types.some(isObject)) {
      this.#unions.push(type);
      this.#unions.sort((a, b) => b.types.length - a.types.length);
    }
  }

  addValue(surface: Surface, path: string, type: ts.Type): void {
    this.#add({ surface, path, flow: '->', inside: [] }, type);
  }

  /** Adds the exported types that no exported value takes or gives. */
  addUnreached(): void {
    const unreached = [...this.#exports].filter(([, [first]]) => first?.followed.size === 0);
    for (const [type] of unreached) this.#follow(type, '->');
  }

  #follow(type: ts.Type, flow: Direction): void {
    for (const { surface, name, followed } of this.#exports.get(type) ?? []) {
      if (followed.has(flow)) continue;
      followed.add(flow);
      this.#add({ surface, path: `type:${name}`, flow, inside: [] }, type, type);
    }
  }

  #add(at: Position, type: ts.Type, own?: ts.Type): void {
    const { surface, path, flow } = at;
    this.#follow(type.isUnion() ? this.#checker.getNonNullableType(type) : type, flow);
    const shapes: ts.Type[] = [];
    for (const option of this.#optionsOf(type, own)) {
      const generic = (option as Partial<ts.TypeReference>).target;
      const origin = generic && !this.#exports.has(option) ? generic : option;
      const name = option === own ? undefined : this.#nameOf(origin);
      const foreign = foreignSymbol(option);
      if (name) {
        this.#follow(origin, flow);
        surface.add(path, flow, name);
      } else if (foreign) {
        surface.add(path, flow, foreign.name);
        // The language's own containers are looked into. Another library's types are only named.
        if (foreign.declarations?.some((node) => this.#isLibrary(node))) {
          this.#addArguments(at, option);
        }
      } else if (isObject(option)) {
        shapes.push(option);
      } else {
        surface.add(path, flow, this.#textOf(option, type));
      }
    }
    if (shapes.length > 0) this.#addShapes(at, shapes);
  }

  /** The compiler flattens unions. This finds the exported ones again, and leaves null and undefined in sight. */
  #optionsOf(type: ts.Type, own: ts.Type | undefined): ts.Type[] {
    if (!type.isUnion()) return [type];
    let options = type.types;
    for (const union of this.#unions) {
      if (union === own || !this.#nameOf(union)) continue;
      if (!union.types.every((part) => options.includes(part))) continue;
      const isLeft = (option: ts.Type): boolean =>
        !union.types.includes(option) ||
        (option.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)) !== 0;
      options = [...options.filter(isLeft), union];
    }
    return options;
  }

  #addArguments(at: Position, type: ts.Type): void {
    if (!('target' in type) || at.inside.includes(type)) return;
    for (const [index, argument] of this.#argumentsOf(type).entries()) {
      if (argument === type || 'isThisType' in argument) continue;
      const path = childOf(at.path, `<${index}>`);
      this.#add({ ...at, path, inside: [...at.inside, type] }, argument);
    }
  }

  #addShapes(at: Position, shapes: ts.Type[]): void {
    const checker = this.#checker;
    const signatures = shapes.flatMap((shape) => [
      ...shape.getCallSignatures(),
      ...shape.getConstructSignatures().filter(({ declaration }) => isPublic(declaration)),
    ]);
    if (shapes.every((shape) => this.#isRouteTable(shape))) {
      at.surface.add(at.path, at.flow, 'routes');
      return;
    }
    at.surface.add(at.path, at.flow, signatures.length > 0 ? 'function' : 'object');
    const isRepeat = shapes.every((shape) => at.inside.includes(shape));
    if (isRepeat || at.path.split(' ').length > DEPTH) return;

    // Users hand the instances of our classes back, and never make their own.
    const outward = shapes.every((shape) => shape.isClass()) ? '->' : at.flow;
    const inward = outward === '->' ? '<-' : '->';
    const add = (word: string, type: ts.Type, flow: Direction, isOptional = false): void => {
      const path = childOf(at.path, word);
      this.#add({ ...at, path, flow, inside: [...at.inside, ...shapes] }, type);
      if (isOptional) at.surface.add(path, flow, ABSENT);
    };

    const lists = signatures.map((signature) => this.#parametersOf(signature));
    for (const list of lists) {
      for (const [index, { type, isOptional }] of list.entries()) {
        add(`(${index})`, type, inward, isOptional || lists.some(({ length }) => length <= index));
      }
    }
    for (const signature of signatures) add('()', signature.getReturnType(), outward);
    for (const shape of shapes) {
      for (const { type } of checker.getIndexInfosOfType(shape)) add('*', type, outward);
      // A constant list is known by what it holds, so that it can grow.
      if (checker.isTupleType(shape) && (shape as ts.TupleTypeReference).target.readonly) continue;
      for (const property of checker.getPropertiesOfType(shape)) {
        const { name, valueDeclaration } = property;
        if (!isPublic(valueDeclaration) || /^(#|__[@#]|prototype$)/.test(name)) continue;
        if (valueDeclaration && isForeign(valueDeclaration)) continue;
        const isInAll = shapes.every((each) => each.getProperty(name));
        add(name, checker.getTypeOfSymbol(property), outward, !isInAll);
      }
    }
  }

  #parametersOf({ parameters }: ts.Signature): { type: ts.Type; isOptional: boolean }[] {
    return parameters.flatMap((parameter) => {
      const type = this.#checker.getTypeOfSymbol(parameter);
      const { initializer, dotDotDotToken } = (parameter.valueDeclaration ??
        {}) as Partial<ts.ParameterDeclaration>;
      return dotDotDotToken && this.#checker.isTupleType(type)
        ? this.#argumentsOf(type).map((each) => ({ type: each, isOptional: false }))
        : { type, isOptional: Boolean(initializer ?? dotDotDotToken) };
    });
  }

  #argumentsOf(type: ts.Type): readonly ts.Type[] {
    return this.#checker.getTypeArguments(type as ts.TypeReference);
  }

  #nameOf(type: ts.Type): string | undefined {
    if (!isObject(type) && !type.isUnion()) return undefined;
    return this.#exports.get(type)?.find(({ name }) => this.#naming.isNamed(name))?.name;
  }

  #isRouteTable(shape: ts.Type): boolean {
    const keys = shape.getProperties();
    return (
      keys.length > 1 &&
      keys.every(
        ({ name, valueDeclaration }) =>
          this.#naming.routeIds.has(name) &&
          (!valueDeclaration || ts.isPropertyAssignment(valueDeclaration)),
      )
    );
  }

  #isLibrary(node: ts.Node): boolean {
    return this.#program.isSourceFileDefaultLibrary(node.getSourceFile());
  }

  /** A leaf's text. It must not depend on a type parameter's name, or on the value of a constant number. */
  #textOf(type: ts.Type, whole: ts.Type): string {
    if (type.flags & ts.TypeFlags.Instantiable) return 'generic';
    if (type.isNumberLiteral() && type === whole) return 'number';
    if (!type.isIntersection()) return this.#checker.typeToString(type);
    return type.types
      .map((part) => (isObject(part) ? 'object' : this.#textOf(part, whole)))
      .join('&');
  }
}

function isObject(type: ts.Type): boolean {
  if (type.isIntersection()) return type.types.every(isObject);
  return (type.flags & ts.TypeFlags.Object) !== 0;
}

/** The class or interface of a type that comes from outside the workspace. */
function foreignSymbol(type: ts.Type): ts.Symbol | undefined {
  const isNominal = type.isIntersection()
    ? type.types.some(foreignSymbol)
    : (type.getSymbol()?.flags ?? 0) & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
  const symbol = type.getSymbol() ?? type.aliasSymbol;
  return isNominal && symbol?.declarations?.every(isForeign) ? symbol : undefined;
}

function isForeign(node: ts.Node): boolean {
  return node.getSourceFile().fileName.includes('/node_modules/');
}

function isPublic(node: ts.Declaration | undefined): boolean {
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !node || !(ts.getCombinedModifierFlags(node) & hidden);
}
