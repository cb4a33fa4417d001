import firstReplies from 'virtual:first-replies';
import type { Carrier, Outgoing, Socket } from '../api/carrier';
import { settings } from '../app/settings.svelte';
import type { Host } from './host';
import { status, unsaved } from './status.svelte';

/** Takes the client's requests to the service in this page's worker. */
export class WorkerCarrier implements Carrier {
  readonly networked = false;
  readonly #host: Host;
  #sockets = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  async request(target: string, { method, headers, body }: Outgoing): Promise<Response> {
    if (status.engine !== 'running' && method === 'GET') {
      const early = (await firstReplies[settings.language]?.())?.default[target];
      if (early) return new Response(early);
    }
    const { reply } = await this.#host.order({
      type: 'request',
      method,
      target,
      headers,
      body: body ?? '',
    });
    return new Response(reply?.body, reply);
  }

  connect(target: string): Socket {
    const host = this.#host;
    const number = ++this.#sockets;
    const socket: Socket = {
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => host.tell({ type: 'say', socket: number, text }),
      close() {
        host.listeners.delete(number);
        host.tell({ type: 'close', socket: number });
      },
    };
    host.listeners.set(number, (data) => socket.onmessage?.(new MessageEvent('message', { data })));
    host
      .order({ type: 'request', method: 'GET', target, headers: {}, body: '', socket: number })
      .then(
        () => socket.onopen?.(new Event('open')),
        () => socket.onclose?.(new CloseEvent('close')),
      );
    return socket;
  }

  isUnsaved(game: string): boolean {
    return unsaved.has(game);
  }
}
