import type { FlowResult, JsonObject } from '@objectsmith/spec';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useUndoToast } from '../changes/use-undo-toast.js';
import { HomeContext } from '../fields/home.js';
import { outcomeOf, ScreenDialog } from '../flows/screen-dialog.js';
import { VocabularyContext, vocabularyOf } from '../server/plain-words.js';
import { refresh } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';
import { FormDialog } from './form-dialog.js';
import { textOf } from './looks.js';
import { ParamsDialog } from './params-dialog.js';
import { perform, type Performed } from './perform.js';
import type { Placed } from './use-offers.js';
import { StartActionContext } from './use-start-action.js';

/** The addresses of this origin that are not Studio's own screens. */
const OUTSIDE = /^\/(api|forms)\//;

function isForm({ action: { type } }: Placed): boolean {
  return type === 'form' || type === 'modal';
}

/** Carries out actions, one at a time. It stands above the screens, since what an action does may take its button away. */
export function ActionRunner({ children }: { children: ReactNode }): ReactNode {
  const [workspace, queries, navigate] = [useWorkspace(), useQueryClient(), useNavigate()];
  const [toast, announce] = [useToast(), useUndoToast()];
  const [open, setOpen] = useState<Placed>();
  const [asking, setAsking] = useState<{ placed: Placed; result: FlowResult }>();
  // A double click is quicker than a render.
  const isUnderWay = useRef(false);

  function conclude(placed: Placed, { link, run: result, changeId }: Performed): void {
    const { action, label } = placed;
    setAsking(result?.screen && { placed, result });
    if (result?.screen) return;
    if (result?.status === 'paused') toast(outcomeOf(label, result));
    else if (!link) {
      const what = textOf(action.successMessage) || t('{action}: done', { action: label });
      // What the system has written, only an admin can take back.
      announce({ what }, action.runAs !== 'system' || workspace.isAdmin ? changeId : undefined);
    } else if (link.origin === location.origin && !OUTSIDE.test(link.pathname)) {
      void navigate(link.pathname + link.search + link.hash);
    } else window.open(link, '_blank', 'noopener,noreferrer');
  }
  const run = useMutation({
    mutationFn: ([placed, params]: [Placed, JsonObject]) => perform(placed, params),
    async onSuccess(performed, [placed]) {
      const { type, refreshAfter } = placed.action;
      const mayHaveWritten = performed.changeId !== undefined || type === 'flow' || type === 'api';
      if (mayHaveWritten || refreshAfter) await refresh(queries);
      toast(undefined);
      setOpen(undefined);
      conclude(placed, performed);
    },
    onError(_error, [placed]) {
      toast(undefined);
      setOpen(placed);
      // Its record may have changed, so that it is no longer offered.
      void queries.invalidateQueries({ queryKey: ['offers'] });
    },
    onSettled: () => (isUnderWay.current = false),
  });
  function submit(placed: Placed, params: JsonObject): void {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    run.mutate([placed, params]);
  }
  function start(placed: Placed): void {
    if (isUnderWay.current) return;
    run.reset();
    if (isForm(placed) || placed.params.length > 0 || textOf(placed.action.confirmText)) {
      toast(undefined);
      setOpen(placed);
      return;
    }
    toast(`${placed.label}…`, { isPending: true });
    submit(placed, {});
  }

  const close = (): void => setOpen(undefined);
  return (
    <StartActionContext value={start}>
      {children}
      {asking && (
        <Surroundings placed={asking.placed}>
          <ScreenDialog
            flow={asking.placed.action.target ?? ''}
            label={asking.placed.label}
            result={asking.result}
            onDone={(result) => conclude(asking.placed, { run: result })}
            onClose={() => setAsking(undefined)}
          />
        </Surroundings>
      )}
      {open && (
        <Surroundings placed={open}>
          {isForm(open) ? (
            <FormDialog placed={open} onClose={close} />
          ) : (
            <ParamsDialog
              placed={open}
              state={run}
              onSubmit={(params) => submit(open, params)}
              onClose={close}
            />
          )}
        </Surroundings>
      )}
    </StartActionContext>
  );
}

/** What an action's dialog has to know of the screen that it came from. */
function Surroundings({ placed, children }: { placed: Placed; children: ReactNode }): ReactNode {
  const { name, label, model, on } = placed;
  const { models, organization } = useWorkspace();
  const words = new Map([
    ...(model ? vocabularyOf(models, model) : []),
    [name, t('“{name}”', { name: label })],
  ]);
  return (
    <VocabularyContext value={words}>
      <HomeContext value={asText(on[0]?.organization_id) || organization?.id}>
        {children}
      </HomeContext>
    </VocabularyContext>
  );
}
