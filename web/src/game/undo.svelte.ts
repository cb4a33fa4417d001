import type { UndoLoss } from '../api/types';
import { attempt } from '../app/notice.svelte';
import type { Game } from './game.svelte';

/** The undo that waits for its player to see what it would take back. */
export const undoWarning = $state<{ loss?: UndoLoss }>({});

/** Undoes at once, unless that would take back another's moves, or needs a neighbour's consent. */
export async function undo(game: Game): Promise<void> {
  if (game.table.undo.state !== 'consent') return game.send({ kind: 'undo' });
  await attempt(async () => {
    const loss = await game.call<UndoLoss>('undo');
    if (loss.seq !== game.table.seq) return game.refresh();
    if (!loss.other_moves && game.table.mode !== 'hotseat') return game.send({ kind: 'undo' });
    undoWarning.loss = loss;
  });
}
