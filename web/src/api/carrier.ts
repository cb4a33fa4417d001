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

const patience = 20_000;

export let carrier: Carrier = {
  networked: true,
  request: (target, outgoing) =>
    fetch(target, { ...outgoing, signal: AbortSignal.timeout(patience) }),
  connect: (target) => new WebSocket(location.origin.replace(/^http/, 'ws') + target),
  isUnsaved: () => false,
};

export function useCarrier(chosen: Carrier): void {
  carrier = chosen;
}
