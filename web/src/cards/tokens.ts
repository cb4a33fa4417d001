import type { RichText } from '../api/types';

export interface Token {
  type: 'text' | 'card' | 'icon';
  value: string;
}

export function tokenize(text: RichText): Token[] {
  return text
    .split(/(\[\[(?:card|icon):[^\]]+\]\])/)
    .map((part, index): Token => {
      if (index % 2 === 0) return { type: 'text', value: part };
      return { type: part.startsWith('[[card') ? 'card' : 'icon', value: part.slice(7, -2) };
    })
    .filter((token) => token.value !== '');
}

/** For searching: without case or accents. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
