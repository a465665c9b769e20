/** Gives the `file:line:column` of offsets in a text. Ask in their order: it reads the text once. */
export function locator(file: string, text: string): (offset: number) => string {
  let [line, lineStart, seen] = [1, 0, 0];
  return (offset) => {
    for (; seen < offset; seen++) {
      if (text[seen] === '\n') [line, lineStart] = [line + 1, seen + 1];
    }
    return `${file}:${line}:${offset - lineStart + 1}`;
  };
}
