import type { Command } from 'commander';
import { connect } from '../remote/connect.js';
import { goBack } from '../remote/go-back.js';
import { momentGiven } from '../remote/moment-given.js';
import { changing, type ChangeOptions } from '../remote/plan-then-apply.js';

export function addRewind(program: Command): void {
  changing(program.command('rewind'))
    .description("return an organization's records to a moment")
    .argument('<moment>', 'with its offset, as in 2031-04-09T13:45:00Z or 2031-04-09T15:45+02:00')
    .option('--objects <names>', 'only these objects, with commas between them')
    .action(async (moment: string, options: ChangeOptions & { objects?: string }) => {
      const to = momentGiven(moment);
      const client = connect(options);
      const body = { to, objects: options.objects?.split(',').map((name) => name.trim()) };
      await goBack(
        {
          plan: () => client.plan.rewindChanges({ body }),
          apply: (confirmed) => client.api.rewindChanges({ body: { ...body, ...confirmed } }),
          needsForce: () => true,
        },
        options,
      );
    });
}
