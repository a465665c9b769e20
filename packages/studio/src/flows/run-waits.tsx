import type { FlowRun } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordReference } from '../fields/record-reference.js';
import { Timestamp } from '../ui/timestamp.js';
import { rich } from '../words/rich.js';

type Wait = NonNullable<FlowRun['waits']>[number];

/** What a paused run waits for. `titleOf` names a node. */
export function RunWaits({
  waits,
  titleOf,
}: {
  waits: readonly Wait[];
  titleOf: (wait: Wait) => string;
}): ReactNode {
  return waits.map((wait, at) => {
    const { userId, signal, until } = wait;
    const [step, since] = [<strong>{titleOf(wait)}</strong>, <Timestamp at={wait.since} />];
    let text = rich('Waits at {step} since {since}.', { step, since });
    if (userId !== undefined) {
      const user = <RecordReference object={USERS.name} id={userId} />;
      text = rich('Waits at {step} for {user} since {since}.', { step, user, since });
    } else if (signal !== undefined) {
      text = rich('Waits at {step} for a signal since {since}.', { step, since });
    } else if (until !== undefined) {
      text = rich('Waits at {step} until {until}.', { step, until: <Timestamp at={until} /> });
    }
    return <p key={at}>{text}</p>;
  });
}
