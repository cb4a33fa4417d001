import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export const nativeProgram = process.env.SWDB ?? '../build/swdb';
export const wasmProgram = '../build/wasm/swdb';

export interface EngineReply {
  ok: boolean;
  to_move: string | null;
  move: string;
}

/** A running `swdb engine`. */
export class EngineProcess {
  readonly #child;
  readonly #lines;

  constructor(program: string, ...options: string[]) {
    this.#child = spawn(program, ['engine', ...options], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  /** The reply's line, as it was written. */
  async ask(request: object | string): Promise<string> {
    this.#child.stdin.write(`${typeof request === 'string' ? request : JSON.stringify(request)}\n`);
    const line = await this.#lines.next();
    if (line.done) throw new Error('The engine ended');
    return line.value;
  }

  close(): void {
    this.#child.stdin.end();
  }
}
