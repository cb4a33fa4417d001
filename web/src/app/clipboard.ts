export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  field.select();
  // The clipboard's own interface is missing on plain HTTP, which a local network uses.
  if (window.isSecureContext) await navigator.clipboard.writeText(field.value);
  else document.execCommand('copy');
}
