import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export const siteFolder = process.env.SWDB_SITE ?? '../build/site';

const subPath = '/some/folder/';
const types: Record<string, string | undefined> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The plainest of web hosts: the site's files under a sub-path, with no header but their type. */
export class StaticHost {
  /** May change a file on its way out, or hold it back. */
  edit: (name: string, content: Buffer) => Promise<Buffer | string> = async (_, content) => content;

  #port = 0;
  #server = createServer((request, reply) => void this.#serve(request.url ?? '', reply));

  get home(): string {
    return `http://127.0.0.1:${this.#port}${subPath}`;
  }

  /** Starts it; after `kill`, on the same port. */
  async start(): Promise<void> {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  async kill(): Promise<void> {
    const closed = once(this.#server, 'close');
    this.#server.close();
    this.#server.closeAllConnections();
    await closed;
  }

  remove = () => this.kill();

  async #serve(target: string, reply: ServerResponse): Promise<void> {
    try {
      const { pathname } = new URL(target, this.home);
      if (!pathname.startsWith(subPath)) throw new Error('Outside the site');
      const name = pathname.slice(subPath.length) || 'index.html';
      const content = await this.edit(name, await readFile(join(siteFolder, name)));
      reply.setHeader('Content-Type', types[extname(name)] ?? 'application/octet-stream');
      reply.end(content);
    } catch {
      reply.writeHead(404).end();
    }
  }
}
