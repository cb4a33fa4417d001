import { carrier } from '../api/carrier';
import { api } from '../api/client';
import type { Sharing } from '../api/types';

/** The address of one of our screens, and whether another device could follow it. */
export async function addressOf(path: string): Promise<{ link: string; reachable: boolean }> {
  if (carrier.networked) {
    const { origin, loopback } = await api<Sharing>('sharing');
    return { link: `${origin}/#/${path}`, reachable: !loopback };
  }
  const link = new URL(`#/${path}`, location.href).href;
  return { link, reachable: location.protocol !== 'file:' };
}
