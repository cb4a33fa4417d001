// Debian's Firefox and WebKit, which Playwright cannot drive.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findProgram, freePort } from '../machine';

export interface Driver {
  open(address: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const size = { width: 1366, height: 768 };

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', 'firefox', 'firefox-esr'),
    defaultViewport: size,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** It needs a display. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const driver = spawn(findProgram('WEBKIT_DRIVER', 'WebKitWebDriver'), [`--port=${port}`], {
    stdio: 'ignore',
  });
  async function ask(method: string, route: string, body?: object): Promise<unknown> {
    const reply = await fetch(`http://127.0.0.1:${port}/${route}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = (await reply.json()) as { value: unknown };
    if (!reply.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  while (driver.exitCode === null && !(await ask('GET', 'status').catch(() => false))) {
    await sleep(100);
  }
  const { sessionId } = (await ask('POST', 'session', { capabilities: {} })) as {
    sessionId: string;
  };
  const session = `session/${sessionId}`;
  await ask('POST', `${session}/window/rect`, size);
  return {
    open: (url) => ask('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      ask('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(`${await ask('GET', `${session}/screenshot`)}`, 'base64'),
    close: () => ask('DELETE', session).finally(() => driver.kill()),
  };
}
