// One small interface over three browsers: open a URL, run a function there, close.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import {
  ensureBrowser,
  ensureFirefox,
  ensureWebKit,
  QUIET_BROWSER_FLAGS,
} from '../../scripts/browser.ts';

const [WIDTH, HEIGHT] = [1280, 900];
const PATIENCE_MS = 240_000;

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({
    defaultViewport: { width: WIDTH, height: HEIGHT },
    protocolTimeout: PATIENCE_MS,
    timeout: PATIENCE_MS,
    ...options,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    run: (source) => page.evaluate(source),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, and speaks only classic WebDriver. */
async function withWebKit() {
  const [xvfb, driver] = ensureWebKit();
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${WIDTH}x${HEIGHT + 100}x24`;
  const child = spawn(xvfb, ['--auto-servernum', screen, driver, `--port=${port}`], {
    // Its own process group, so that the X server and the browser end with it.
    detached: true,
    stdio: 'ignore',
    // With no GPU, compositing is many times slower than painting.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const end = () => process.kill(-child.pid);

  async function call(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    while (!(await call('GET', '/status').catch(() => false))) {
      if (child.exitCode !== null) throw new Error(`${driver} exited with ${child.exitCode}.`);
      await sleep(100);
    }
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const session = `/session/${(await call('POST', '/session', { capabilities })).sessionId}`;
    await call('POST', `${session}/window/rect`, { width: WIDTH, height: HEIGHT });
    return {
      open: (url) => call('POST', `${session}/url`, { url }),
      run: (source) =>
        call('POST', `${session}/execute/sync`, { script: `return ${source}`, args: [] }),
      screenshot: () => call('GET', `${session}/screenshot`),
      close: () => call('DELETE', session).finally(end),
    };
  } catch (error) {
    if (child.exitCode === null) end();
    throw error;
  }
}

export const DRIVERS = {
  Firefox: () => withPuppeteer({ browser: 'firefox', executablePath: ensureFirefox() }),
  WebKit: withWebKit,
  Chromium: () =>
    withPuppeteer({
      executablePath: ensureBrowser(),
      args: [...QUIET_BROWSER_FLAGS, '--no-sandbox'],
    }),
};
