/** A `fetch` that says how many bytes of its body have gone out, which only `XMLHttpRequest` can. */
export function sendWithProgress(onSent: (bytes: number) => void): typeof fetch {
  return (address, { method = 'PUT', headers, body, signal } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const request = new XMLHttpRequest();
      request.open(method, address as string);
      new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
      request.upload.onprogress = ({ loaded }) => onSent(loaded);
      request.onload = () => {
        const type = request.getResponseHeader('content-type') ?? '';
        resolve(
          new Response(request.responseText, {
            status: request.status,
            headers: { 'content-type': type },
          }),
        );
      };
      // English: it is what `fetch` says, and `messageOf` words it.
      request.onerror = () => reject(new TypeError('Failed to fetch'));
      request.onabort = () => reject(signal?.reason as Error);
      signal?.addEventListener('abort', () => request.abort());
      request.send(body as Blob);
    });
}
