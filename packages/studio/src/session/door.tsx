import type { ReactNode } from 'react';
import logo from '../shell/logo.svg';

interface Props {
  title: string;
  description: string;
  children: ReactNode;
}

/** The frame of the screens that come before signing in. */
export function Door({ title, description, children }: Props): ReactNode {
  return (
    <main className="door">
      <title>{`${title} · Studio`}</title>
      <img src={logo} alt="" width={44} height={44} />
      <h1>{title}</h1>
      <p className="muted">{description}</p>
      <div className="card padded stack">{children}</div>
    </main>
  );
}
