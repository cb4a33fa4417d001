// Text that travels in an address: gzipped, in URL-safe base 64, as in src/server/packed_link.h.

export const longestCode = 8000;

const through = (bytes: BlobPart, stream: GenericTransformStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function pack(text: string): Promise<string> {
  const packed = await through(text, new CompressionStream('gzip')).arrayBuffer();
  const code = btoa(String.fromCharCode(...new Uint8Array(packed)));
  return code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Rejects a code that is cut short or damaged. */
export async function unpack(code: string): Promise<string> {
  if (code.length > longestCode) throw new RangeError('The link is too long');
  const text = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  return through(bytes, new DecompressionStream('gzip')).text();
}
