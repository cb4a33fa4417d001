// The modules that web/site/engine.ts makes.

declare module 'virtual:engine' {
  const createEngine: (settings: {
    wasmBinary: ArrayBuffer;
  }) => Promise<import('./orders').EngineModule>;
  export default createEngine;
}

declare module 'virtual:engine-file' {
  /** Of the WebAssembly, gzipped. */
  export const address: string;
  export const size: number;
}

declare module 'virtual:first-replies' {
  /** By language, the bodies of the replies that the home screen needs, by their targets. */
  const replies: Record<string, () => Promise<{ default: Record<string, string | undefined> }>>;
  export default replies;
}
