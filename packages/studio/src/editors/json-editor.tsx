import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ItemKey } from '@objectsmith/spec';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { keyOf, useContents } from '../packages/package-contents.js';
import { Badge } from '../ui/badge.js';
import { Failure } from '../ui/failure.js';
import { useDebounced } from '../ui/use-debounced.js';
import { t } from '../words/t.js';
import { EDITOR_SETUP } from './editor-setup.js';
import { findFaults } from './find-faults.js';

interface Props {
  item: ItemKey;
  text: string;
  isReadOnly: boolean;
  onChange: (text: string) => void;
}

/** An item as JSON, with its faults marked in place and listed below. */
export function JsonEditor({ item, text, isReadOnly, onChange }: Props): ReactNode {
  const { id } = useContents();
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const readText = useEffectEvent(() => text);
  const report = useEffectEvent((typed: string) => typed !== text && onChange(typed));
  useEffect(() => {
    if (!host.current) return;
    // In a shadow root CodeMirror adopts its style sheet. Elsewhere it adds a <style>, which the policy forbids.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    const editor = new EditorView({
      root,
      parent: root,
      doc: readText(),
      extensions: [
        EDITOR_SETUP,
        EditorState.readOnly.of(isReadOnly),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && report(state.doc.toString()),
        ),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [isReadOnly]);
  // Not a passive effect: by then a key may have been pressed, and the text would be outdated.
  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || state.doc.toString() === text) return;
    view.current?.dispatch({
      changes: { from: 0, to: state.doc.length, insert: text },
      selection: { anchor: Math.min(state.selection.main.head, text.length) },
    });
  }, [text]);

  const settled = useDebounced(text);
  const { data, error } = useQuery({
    queryKey: ['faults', keyOf(item), settled],
    queryFn: async () => ({ checked: settled, faults: await findFaults(id, item, settled) }),
    enabled: !isReadOnly,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  useEffect(() => {
    const editor = view.current;
    if (editor && data?.checked === editor.state.doc.toString()) {
      editor.dispatch(setDiagnostics(editor.state, data.faults));
    }
  }, [data]);

  function goTo(place: number): void {
    const anchor = Math.min(place, text.length);
    view.current?.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.current?.focus();
  }
  return (
    <>
      <div ref={host} className="card json-editor" />
      <Failure error={error} />
      {data?.faults.length === 0 && (
        <p className="muted">
          {t('Its shape is sound. References and expressions are checked when you publish.')}
        </p>
      )}
      {data && data.faults.length > 0 && (
        <ul className="lines card" aria-label={t('Faults')}>
          {data.faults.map(({ from, severity, message }, at) => (
            <li key={at}>
              <button type="button" className="line" onClick={() => goTo(from)}>
                <Badge tone={severity === 'error' ? 'danger' : 'warning'}>
                  {t('Line {count}', { count: data.checked.slice(0, from).split('\n').length })}
                </Badge>
                <span className="grow">{message}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
