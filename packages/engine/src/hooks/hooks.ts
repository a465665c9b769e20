import { groupBy, parseExpression, remember } from '@objectsmith/core';
import { definitionOf, type Registry } from '@objectsmith/registry';
import {
  byName,
  sourceOf,
  type ConfigHook,
  type HookDefinition,
  type HookEvent,
} from '@objectsmith/spec';
import { configHook } from './config-hook.js';
import { hookFailure, hookRefusal, type Hook } from './hook.js';
import { Sandbox } from './sandbox.js';

const NONE: readonly Hook[] = [];

/** The hooks of the app's config and of its enabled packages. */
export class Hooks {
  readonly #sandbox = new Sandbox();
  readonly #placed = new WeakMap<Registry, Map<string, Map<HookEvent, Hook[]>>>();
  readonly #configured: readonly Hook[];

  constructor(configured: readonly ConfigHook[]) {
    this.#configured = configured.map(configHook);
  }

  /** The hooks for an event, in the order in which they run. */
  at(registry: Registry, object: string, event: HookEvent): readonly Hook[] {
    return (
      remember(this.#placed, registry, () => this.#place(registry))
        .get(object)
        ?.get(event) ?? NONE
    );
  }

  close(): Promise<void> {
    return this.#sandbox.close();
  }

  #place(registry: Registry): Map<string, Map<HookEvent, Hook[]>> {
    const published = registry
      .list('hook')
      .filter(({ packageId }) => registry.isEnabled(packageId))
      .sort(byName)
      .flatMap((row) => definitionOf(row, 'hook') ?? []);
    const all = [...this.#configured, ...published.map((hook) => this.#sandboxed(hook))];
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
    const run: Hook['run'] = async (context, write) => {
      if (condition && !write.holds(condition)) return context.input;
      const outcome = await this.#sandbox.run(write.organizationId, hook.body.source, context);
      if ('input' in outcome) return outcome.input;
      if ('thrown' in outcome) throw hookRefusal(outcome.thrown);
      throw hookFailure(`The hook "${hook.name}" failed. ${outcome.failed}`);
    };
    return { ...hook, run };
  }
}
