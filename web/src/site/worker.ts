// Runs the engine off the page's thread. The first message is its code, and each later one an order.
import createEngine from 'virtual:engine';
import { carryOut, type EngineModule, type Order } from './orders';

let module: EngineModule;

self.onmessage = async ({ data }: MessageEvent<ArrayBuffer | Order>) => {
  try {
    if (data instanceof ArrayBuffer) {
      module = await createEngine({ wasmBinary: data });
      self.postMessage(null);
    } else {
      self.postMessage(carryOut(module, data));
    }
  } catch (failure) {
    self.postMessage(new Error(String(failure)));
  }
};
