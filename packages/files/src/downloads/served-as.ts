import contentDisposition from 'content-disposition';

/** A browser shows these, and runs nothing in them. */
const SHOWN = /^(image\/(png|jpeg|gif|webp|avif|bmp)|(video|audio)\/[\w.-]+|text\/plain)$/;

/** A page could load these as code. An SVG keeps its type, since `<img>` needs that, and runs none of it. */
const CODE = /html|script|css|wasm|xsl|^multipart\/|^(?!image\/svg).*[/+]xml$/;

/**
 * The headers that keep a file from running on the app's origin, whatever is in it. With `nosniff`, which every
 * answer has, a browser goes by the type alone. All but harmless types are saved, and the sandbox is behind that.
 */
export function servedAs(
  { name, mimeType }: { name: string; mimeType: string },
  download = false,
): { 'content-type': string } & Record<string, string> {
  const type = CODE.test(mimeType) ? 'application/octet-stream' : mimeType;
  return {
    'content-type': type === 'text/plain' ? `${type}; charset=utf-8` : type,
    'content-disposition': contentDisposition(name, {
      type: SHOWN.test(type) && !download ? 'inline' : 'attachment',
      // Without this, a Latin-1 name would be sent as bytes that clients read in different ways.
      fallback: name.replace(/[^ -~]/gu, '_'),
    }),
    // A browser's own player fetches the file again, which a sandbox without an origin could not.
    'content-security-policy':
      "sandbox allow-same-origin; default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'",
  };
}
