import type { ReactNode } from 'react';
import logo from '../shell/logo.svg';
import { LanguageSelect } from '../words/language-select.js';

interface Props {
  title: string;
  description: string;
  /** Whether it offers a choice of language, which loads the page afresh. */
  hasLanguages?: boolean;
  children: ReactNode;
}

/** The frame of the screens that come before signing in. */
export function Door({ title, description, hasLanguages, children }: Props): ReactNode {
  return (
    <main className="door">
      <title>{`${title} · Studio`}</title>
      <img src={logo} alt="" width={44} height={44} />
      <h1>{title}</h1>
      <p className="muted">{description}</p>
      <div className="card padded stack">{children}</div>
      {hasLanguages && <LanguageSelect />}
    </main>
  );
}
