import { createElement, Fragment, type ReactNode } from 'react';
import { LOCALE } from './language.js';
import { translate, type Names } from './t.js';

type Part = ReactNode | ((text: ReactNode) => ReactNode);

/** `t` for a sentence that holds elements: `{name}` takes any node, and `<name>words</name>` a function of the words. */
export function rich<Text extends string>(
  text: Text,
  parts: Record<Names<Text>, ReactNode> & Record<string, Part>,
): ReactNode {
  return render(translate(text), parts);
}

function render(text: string, parts: Record<string, Part>): ReactNode {
  const nodes = [...text.matchAll(/\{(\w+)\}|<(\w+)>(.*?)<\/\2>|.[^{<]*/gs)].map(
    ([written, name, tag, inner = '']) => {
      const key = name ?? tag;
      if (key === undefined) return written;
      const part = parts[key];
      if (typeof part === 'function') return part(render(inner, parts));
      return typeof part === 'number' ? part.toLocaleString(LOCALE) : part;
    },
  );
  return createElement(Fragment, null, ...nodes);
}
