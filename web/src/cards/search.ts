/** Without case, accents or punctuation, so that `xwing` and `Twi’lek` are found however typed. */
export const fold = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '');

export interface Searchable {
  /** In every language. */
  names: string[];
  text: string;
}

/** How well it answers a search, the higher the better; 0 if it lacks one of the words. */
export function relevance({ names, text }: Searchable, search: string): number {
  const words = fold(search).split(/\s+/);
  const whole = words.join('');
  const squeezed = names.map((name) => fold(name).replace(/\s/g, ''));
  const holdsAll = (haystack: string) => words.every((word) => haystack.includes(word));
  if (squeezed.some((name) => name.startsWith(whole))) return 3;
  if (squeezed.some(holdsAll)) return 2;
  return Number(holdsAll(`${squeezed.join(' ')} ${fold(text)}`));
}
