import { carrier, type Socket } from './carrier';
import type { ClientMessage, ServerMessage } from './types';

interface Listener {
  /** With a `seq`, only a table older than that is out of date. */
  changed(seq?: number): void;
  gone(): void;
  connected(online: boolean): void;
}

const pingInterval = 20_000;
const firstRetry = 250;
const longestRetry = 4_000;

/** Follows a game over a socket, connecting again whenever it drops. Returns how to stop. */
export function follow(id: string, token: string | undefined, listener: Listener): () => void {
  let socket: Socket;
  let timer: number;
  let retry = firstRetry;
  let answered = true;

  const send = (message: ClientMessage) => socket.send(JSON.stringify(message));

  function hangUp() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function reconnect() {
    hangUp();
    listener.connected(false);
    timer = window.setTimeout(connect, retry);
    retry = Math.min(retry * 2, longestRetry);
  }

  // A connection that died while the device slept never closes; only silence shows it.
  function ping() {
    if (!answered) return reconnect();
    answered = false;
    send({ type: 'ping' });
    timer = window.setTimeout(ping, pingInterval);
  }

  function connect() {
    socket = carrier.connect(`/api/games/${id}/live`);
    socket.onclose = reconnect;
    socket.onopen = () => {
      send({ type: 'hello', token });
      timer = window.setTimeout(ping, pingInterval);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      answered = true;
      retry = firstRetry;
      listener.connected(true);
      if (message.type === 'changed')
        listener.changed(message.only_moves ? message.seq : undefined);
      if (message.type === 'gone') {
        hangUp();
        listener.gone();
      }
    };
  }

  connect();
  return hangUp;
}
