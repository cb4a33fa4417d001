/** As in src/notation/brief_json.h, and twice that for UTF-16. */
const largestFile = 2 * 16_384;

/** Undefined for a file that is too large, or is not Unicode text. */
export async function textOf(file: File): Promise<string | undefined> {
  if (file.size > largestFile) return undefined;
  // Unlike Blob.text(), this follows a byte-order mark.
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsText(file);
  });
  const text = reader.result;
  return typeof text === 'string' && !text.includes('\uFFFD') ? text : undefined;
}
