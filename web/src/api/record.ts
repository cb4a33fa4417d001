import { ticketFor } from '../app/tickets';
import { request } from './client';

/** Gives the player a game's record as a file. */
export async function downloadRecord(id: string): Promise<void> {
  const reply = await request(`games/${id}/record`, { token: ticketFor(id)?.token });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await reply.blob());
  link.download = `swdb-${id}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
