import { createElement, StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import './styles/base.css';
import './styles/controls.css';
import { CHOSEN_LANGUAGE, LANGUAGE } from './words/language.js';

/** Renders a page into its document. */
export function mount(page: ReactNode): void {
  const root = document.getElementById('root');
  // English: only a developer meets it.
  if (!root) throw new Error('The document has no element with the id "root".');
  document.documentElement.lang = CHOSEN_LANGUAGE ?? LANGUAGE;
  createRoot(root).render(createElement(StrictMode, null, page));
}
