import {
  groupBy,
  parseExpression,
  remember,
  type Expression,
  type ObjectsmithError,
} from '@objectsmith/core';
import { definitionOf, type Registry } from '@objectsmith/registry';
import {
  byName,
  sourceOf,
  type ConfigHook,
  type HookContext,
  type HookDefinition,
  type HookEvent,
  type HookRecords,
  type JsonObject,
} from '@objectsmith/spec';
import { validationFailed } from '../write/validation-failed.js';
import { Sandbox } from './sandbox.js';

/** A hook of either kind. It gives the input as it leaves it, and refuses by throwing. */
export interface Hook extends Pick<ConfigHook, 'object' | 'events' | 'priority'> {
  run(
    context: HookContext,
    holds: (condition: Expression) => boolean,
    records: () => HookRecords,
  ): Promise<JsonObject>;
}

const NONE: readonly Hook[] = [];

/** The hooks of the app's config and of its enabled packages. */
export class Hooks {
  readonly #sandbox = new Sandbox();
  readonly #placed = new WeakMap<Registry, Map<string, Map<HookEvent, Hook[]>>>();

  constructor(private readonly configured: readonly ConfigHook[]) {}

  /** The hooks for an event, in the order in which they run. */
  at(registry: Registry, object: string, event: HookEvent): readonly Hook[] {
    return (
      remember(this.#placed, registry, () => this.#place(registry))
        .get(object)
        ?.get(event) ?? NONE
    );
  }

  #place(registry: Registry): Map<string, Map<HookEvent, Hook[]>> {
    const published = registry
      .list('hook')
      .filter(({ packageId }) => registry.isEnabled(packageId))
      .sort(byName)
      .flatMap((row) => definitionOf(row, 'hook') ?? []);
    const all = [
      ...this.configured.map(inProcess),
      ...published.map((hook) => this.#sandboxed(hook)),
    ];
    all.sort((a, b) => (a.priority ?? 100) - (b.priority ?? 100));
    return new Map(
      [...groupBy(all, (hook) => hook.object)].map(([object, hooks]) => {
        const byEvent = new Map<HookEvent, Hook[]>();
        for (const hook of hooks) {
          for (const event of new Set(hook.events)) remember(byEvent, event, () => []).push(hook);
        }
        return [object, byEvent];
      }),
    );
  }

  #sandboxed(hook: HookDefinition): Hook {
    const condition =
      hook.condition === undefined ? undefined : parseExpression(sourceOf(hook.condition));
    const run: Hook['run'] = async (context, holds) => {
      if (condition && !holds(condition)) return context.input;
      const outcome = await this.#sandbox.run(hook.body.source, context);
      if ('input' in outcome) return outcome.input;
      if ('thrown' in outcome) throw refusal(outcome.thrown);
      const message = `The hook "${hook.name}" failed. ${outcome.failed}`;
      throw validationFailed([{ field: null, code: 'hook_failed', message }]);
    };
    return { ...hook, run };
  }
}

function inProcess(hook: ConfigHook): Hook {
  const run: Hook['run'] = async (seen, _holds, records) => {
    const context = { ...structuredClone(seen), records: records() };
    try {
      await hook.handler(context);
    } catch (error) {
      // Anything but a plain error is a defect or the database's, and its text is not for callers.
      const isPlain = error instanceof Error && error.constructor === Error && !('code' in error);
      throw isPlain ? refusal(error.message) : error;
    }
    return JSON.parse(JSON.stringify(context.input)) as JsonObject;
  };
  return { ...hook, run };
}

function refusal(message: string): ObjectsmithError {
  return validationFailed([{ field: null, code: 'hook_refused', message }]);
}
