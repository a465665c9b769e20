import { Outsiders } from '../admit/outsiders.js';
import type { ChangeContext } from '../change-context.js';
import type { CommitParticipant, Part } from '../participant.js';
import type { Intent } from '../verb.js';
import { propose, type Proposal } from './propose.js';

/** Lets each participant amend a change, and works out where it then leads. */
export async function workOut(
  context: ChangeContext,
  participants: readonly CommitParticipant[],
  intent: Pick<Intent<unknown>, 'changeSet' | 'parts'>,
): Promise<{ proposal: Proposal; parts: Part[] }> {
  let { changeSet } = intent;
  const parts = [...(intent.parts ?? [])];
  for (const participant of participants) {
    const part = await participant.prepare(context, changeSet);
    if (part) parts.push(part);
    changeSet = part?.changeSet ?? changeSet;
  }
  const outsiders = await Outsiders.of(context, intent.changeSet);
  return { proposal: await propose(context, changeSet, outsiders), parts };
}
