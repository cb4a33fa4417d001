export interface Outgoing {
  method: string;
  /** By name in lower case. */
  headers: Record<string, string>;
  body: string | null;
}

/** As much of a WebSocket as following a game needs. */
export interface Socket {
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

/** What takes requests to the service: the network, or the static site's worker. */
export interface Carrier {
  /** Whether other devices can reach the same games. */
  readonly networked: boolean;
  request(target: string, outgoing: Outgoing): Promise<Response>;
  connect(target: string): Socket;
  /** Whether the game has moves that would be lost with the page. */
  isUnsaved(game: string): boolean;
}

/** A long upload gets a second more for each 200 KB. */
const patience = ({ body }: Outgoing) => 20_000 + Math.floor((body?.length ?? 0) / 200);

export let carrier: Carrier = {
  networked: true,
  request: (target, outgoing) =>
    fetch(target, { ...outgoing, signal: AbortSignal.timeout(patience(outgoing)) }),
  connect: (target) => new WebSocket(location.origin.replace(/^http/, 'ws') + target),
  isUnsaved: () => false,
};

export function useCarrier(chosen: Carrier): void {
  carrier = chosen;
}
