import { address, size } from 'virtual:engine-file';
import type { Engine, Outcome } from './orders';
import EngineWorker from './worker?worker&inline';

/** It is unpacked here, as not every static host compresses what it serves. */
async function download(progress: (share: number) => void): Promise<ArrayBuffer> {
  const reply = await fetch(address);
  if (!reply.ok || !reply.body) throw new Error(`The engine's file gave ${reply.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, stream) {
      received += chunk.length;
      progress(received / size);
      stream.enqueue(chunk);
    },
  });
  const code = reply.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return new Response(code).arrayBuffer();
}

/** Loads the engine into a worker. It takes one order at a time. */
export async function startEngine(progress: (share: number) => void): Promise<Engine> {
  const code = await download(progress);
  const worker = new EngineWorker();
  const ask = (message: unknown, transfer: Transferable[] = []) =>
    new Promise<Outcome>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Outcome | Error>) =>
        data instanceof Error ? reject(data) : resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(message, transfer);
    });
  await ask(code, [code]);
  return ask;
}
