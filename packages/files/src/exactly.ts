/**
 * Passes on so many bytes, or fails with the `fault` of the number that it has seen. The last piece waits for
 * the end, since whoever has all that was announced takes it for whole.
 */
export async function* exactly(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  size: number,
  fault: (count: number) => Error,
): AsyncGenerator<Uint8Array> {
  let count = 0;
  const last: Uint8Array[] = [];
  for await (const piece of bytes) {
    if ((count += piece.length) > size) throw fault(count);
    if (count < size) yield piece;
    else last.push(piece);
  }
  if (count < size) throw fault(count);
  yield* last;
}
