/** An expression inside a text. `at` is where its source starts. */
export interface TemplateSlot {
  source: string;
  at: number;
}

// A brace before anything but a name is text, so that JSON and the like can be written as they are.
const SLOT = /\{([A-Za-z_$][^{}]*)\}/g;

/** A text as its plain pieces and the `{…}` between them. */
export function templateParts(text: string): (string | TemplateSlot)[] {
  const parts: (string | TemplateSlot)[] = [];
  let end = 0;
  for (const { 0: whole, 1: source = '', index } of text.matchAll(SLOT)) {
    parts.push(text.slice(end, index), { source, at: index + 1 });
    end = index + whole.length;
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}
