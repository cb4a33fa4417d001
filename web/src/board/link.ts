import type { BoardRequest, Sketch } from '../api/types';
import { pack, unpack } from '../app/packing';

/** What follows `#/` in the address of a position. */
export async function pathOf({ position, game }: BoardRequest): Promise<string> {
  return `board/${await pack(JSON.stringify(position))}${game ? `/${game}` : ''}`;
}

/** Rejects a code that is cut short or damaged. */
export const positionIn = async (code: string) => JSON.parse(await unpack(code)) as Sketch;
