import type { WriteContext } from '../record-context.js';
import { seenBy, type DeferredRun } from './deferred-hook.js';
import { PackageHook } from './package-hook.js';
import { sceneOf } from './scene-of.js';

/** Runs an `async` hook as it is today, unless it has since been taken off that object and event. */
export async function runDeferred(context: WriteContext, run: DeferredRun): Promise<void> {
  const { schema, hooks } = context;
  const object = schema.registry.served({ type: 'hook', name: run.hook })?.body.object;
  const model = typeof object === 'string' ? schema.find(object) : undefined;
  if (model?.tableId !== run.tableId) return;
  const hook = hooks
    .at(schema.registry, model.name, run.seen.event)
    .filter((each) => each instanceof PackageHook)
    .find(({ definition }) => definition.name === run.hook);
  const seen = seenBy(run, model);
  const id = (seen.record ?? seen.previous)?.id as string;
  await hook?.runOnce(seen, sceneOf(context, model, id, run.organizationId));
}
