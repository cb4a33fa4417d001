import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { nativeProgram } from './engine-process';
import { freePort } from './machine';

/** A real `swdb serve`, with a data folder of its own. */
export class Server {
  origin = '';
  #port = 0;
  #data = '';
  #process: ChildProcess | undefined;

  get home(): string {
    return `${this.origin}/`;
  }

  /** Starts it; after `kill`, on the same port and data. */
  async start(): Promise<void> {
    this.#data ||= mkdtempSync(join(tmpdir(), 'swdb-browser-'));
    this.#port ||= await freePort();
    this.origin = `http://127.0.0.1:${this.#port}`;
    const child = spawn(nativeProgram, ['serve', '--port', `${this.#port}`, '--data', this.#data]);
    this.#process = child;
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    await once(child, 'spawn');
    while (!(await fetch(`${this.origin}/api/health`).catch(() => undefined))?.ok) {
      if (child.exitCode !== null) throw new Error(`The server stopped: ${output}`);
      await sleep(50);
    }
  }

  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.#data, { recursive: true });
  }
}
