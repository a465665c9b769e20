import type { Route } from '@objectsmith/spec';
import type { Command } from 'commander';
import type { Spec } from '../repo/load-spec.js';
import { addSchema } from './add-schema.js';
import { ABSENT, childOf, Surface } from './surface.js';

/** Each route with its name and status, who may call it, and the shapes that it takes and gives. */
export function routeSurface({ ROUTES }: Spec): Surface {
  const surface = new Surface();
  for (const [id, route] of Object.entries<Route>(ROUTES)) {
    const path = `${route.method} ${route.path}`;
    surface.add(path, '->', `${id}:${route.status ?? 200}${route.wrapped ? ':wrapped' : ''}`);
    surface.add(childOf(path, 'access'), '<-', ...callersOf(route));
    addSchema(surface, childOf(path, 'answer'), '->', route.response);
    for (const part of ['query', 'body'] as const) {
      const schema = route[part];
      if (!schema) continue;
      addSchema(surface, childOf(path, part), '<-', schema);
      if (schema.safeParse({}).success) surface.add(childOf(path, part), '<-', ABSENT);
    }
  }
  return surface;
}

function callersOf({ access }: Route): string[] {
  if (access === 'public') return ['anyone'];
  if (access === 'user') return ['user'];
  return access === 'operator' ? [access] : access.map((name) => `"${name}"`);
}

/** Each error code with its status. */
export function errorSurface({ ERROR_STATUS }: Spec): Surface {
  const surface = new Surface();
  for (const [code, status] of Object.entries(ERROR_STATUS)) {
    surface.add(code, '->', String(status));
  }
  return surface;
}

/** The keys of a manifest and of each type of item. */
export function authorSurface({ PackageHeaderSchema, TypeTable }: Spec): Surface {
  const surface = new Surface();
  addSchema(surface, 'manifest', '<-', PackageHeaderSchema);
  for (const { type, manifestKey, schema } of new TypeTable().all) {
    surface.add(childOf('manifest', manifestKey), '<-', 'array', ABSENT);
    addSchema(surface, type, '<-', schema);
  }
  return surface;
}

/** Each command with its arguments and flags. */
export function commandSurface(program: Command): Surface {
  const surface = new Surface();
  const quoted = (choices?: string[]): string[] =>
    choices?.map((each) => `"${each}"`) ?? ['string'];
  (function add(command: Command, path: string): void {
    surface.add(path, '->', 'command');
    for (const [
      index,
      { argChoices, required, variadic },
    ] of command.registeredArguments.entries()) {
      const members = [
        ...quoted(argChoices),
        ...(variadic ? ['many'] : []),
        ...(required ? [] : [ABSENT]),
      ];
      surface.add(childOf(path, `(${index})`), '<-', ...members);
    }
    for (const { long, short, argChoices, required, optional, mandatory } of command.options) {
      const members = [
        ...(required || optional ? quoted(argChoices) : []),
        ...(required ? [] : ['flag']),
        ...(long && short ? [short] : []),
        ...(mandatory ? [] : [ABSENT]),
      ];
      surface.add(childOf(path, long ?? short ?? ''), '<-', ...members);
    }
    for (const each of command.commands) add(each, childOf(path, each.name()));
  })(program, program.name());
  return surface;
}
