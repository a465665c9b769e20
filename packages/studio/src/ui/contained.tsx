import { Component, type ReactNode } from 'react';

interface Props {
  /** Shown in place of children that throw. */
  fallback: ReactNode;
  children: ReactNode;
}

/** Keeps a failure to render from taking the rest of the screen with it. */
export class Contained extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
