import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import {
  bracketMatching,
  foldGutter,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** How the JSON editor looks and behaves. Tab is not bound, so that it leads on to the next control. */
export const EDITOR_SETUP: Extension = [
  json(),
  history(),
  lintGutter(),
  lineNumbers(),
  foldGutter(),
  indentOnInput(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
  // Left to the browser, text typed over a selection takes on its colour as an inline style, which the policy forbids.
  EditorView.domEventHandlers({
    beforeinput({ inputType, data }, view) {
      const { state } = view;
      if (inputType !== 'insertText' || !data || state.selection.main.empty || state.readOnly) {
        return false;
      }
      view.dispatch(state.replaceSelection(data), {
        userEvent: 'input.type',
        scrollIntoView: true,
      });
      return true;
    },
  }),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'JSON', tabindex: '0' }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--accent)' },
      { tag: tags.string, color: 'var(--good)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
    ]),
  ),
  EditorView.theme({
    '&': { maxHeight: 'max(300px, 100dvh - 290px)', fontSize: '13px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
    '.cm-content': { padding: '10px 0', caretColor: 'var(--text)' },
    '.cm-gutters': { border: 'none', background: 'var(--sunken)', color: 'var(--muted)' },
    '.cm-tooltip, .cm-panels': {
      border: '1px solid var(--line)',
      background: 'var(--surface)',
      color: 'var(--text)',
    },
  }),
];
