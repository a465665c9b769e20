import { useRef } from 'react';
import { isOutcomeUnknown, isTurnedAway } from './refusals.js';

export interface LastWrite<Answer> {
  send: (write: () => Promise<Answer>) => Promise<Answer>;
  /** Whether a write may have landed without its answer arriving. */
  isOpen: () => boolean;
  /** Sends such a write again as it was, so that the server knows it. Gives nothing if there is none. */
  repeat: () => Promise<Answer> | undefined;
}

/** Keeps a write until the server has said how it ended. What is typed after it is saved on top of its answer. */
export function useLastWrite<Answer>(): LastWrite<Answer> {
  const open = useRef<() => Promise<Answer>>(undefined);
  async function send(write: () => Promise<Answer>): Promise<Answer> {
    try {
      const answer = await write();
      open.current = undefined;
      return answer;
    } catch (error) {
      if (isOutcomeUnknown(error as Error)) open.current = write;
      else if (!isTurnedAway(error as Error)) open.current = undefined;
      throw error;
    }
  }
  return {
    send,
    isOpen: () => open.current !== undefined,
    repeat: () => open.current && send(open.current),
  };
}
