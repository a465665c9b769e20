import type { Command } from 'commander';
import { connect } from '../remote/connect.js';
import { goBack } from '../remote/go-back.js';
import { changing, type ChangeOptions } from '../remote/plan-then-apply.js';

export function addUndo(program: Command): void {
  changing(program.command('undo'))
    .description('take back one change to records, and keep the later ones')
    .argument('<change>', 'the change, as "changes" shows it')
    .action(async (id: string, options: ChangeOptions) => {
      const client = connect(options);
      await goBack(
        {
          plan: () => client.plan.undoChange({ id }),
          apply: (body) => client.api.undoChange({ id, body }),
          needsForce: ({ conflicts }) => conflicts.length > 0,
        },
        options,
      );
    });
}
