import type { JsonObject, Screen } from '@objectsmith/spec';
import type { ReactNode } from 'react';

/** What a kind of screen gets from the dialog that shows it. */
export interface ScreenProps {
  run: { name: string; runId: string };
  screen: Screen;
  resume: { mutate: (inputs: JsonObject) => void; error: Error | null };
  /** Puts the dialog around its fields. */
  frame: (content: { onSubmit: () => void; isSaving?: boolean; children: ReactNode }) => ReactNode;
}
