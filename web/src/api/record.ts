import { download } from '../app/download';
import { ticketFor } from '../app/tickets';
import { request } from './client';

/** Gives the player a game's record as a file. */
export async function downloadRecord(id: string): Promise<void> {
  const reply = await request(`games/${id}/record`, { token: ticketFor(id)?.token });
  download(`swdb-${id}.json`, await reply.blob());
}
