// Firefox, and WebKit as in Safari, driven by WebDriver. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { By, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../support/server.js';
import { CLUB_HOST } from './browser.js';

const PATIENCE_MS = 120_000;

const findProgram = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** Each needs the first of every list of programs that is on the PATH. */
const ENGINES = {
  Firefox: {
    needs: [['geckodriver'], ['firefox-esr', 'firefox']],
    // In a secure context the app holds a Web Lock, which keeps the page out of Firefox's cache.
    host: CLUB_HOST,
    // So does the listener for `unload` that its driver's own click leaves behind.
    click: (element) => element.getDriver().executeScript('arguments[0].click()', element),
    configure: async ([, binary], deadEnd) => ({
      capabilities: {
        proxy: {
          proxyType: 'manual',
          httpProxy: deadEnd,
          sslProxy: deadEnd,
          noProxy: ['127.0.0.1', CLUB_HOST],
        },
        'moz:firefoxOptions': {
          binary,
          args: ['-headless'],
          prefs: { 'network.dns.disabled': true, 'network.dns.localDomains': CLUB_HOST },
        },
      },
    }),
  },
  WebKit: {
    needs: [['WebKitWebDriver'], ['Xvfb']],
    host: '127.0.0.1',
    click: (element) => element.click(),
    configure: async ([, xvfb], deadEnd) => ({
      env: {
        DISPLAY: await startDisplay(xvfb),
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
        NO_AT_BRIDGE: '1',
        // Given WebDriver's `noProxy` instead, WebKit 2.50 sometimes crashes as it starts.
        http_proxy: `http://${deadEnd}`,
        https_proxy: `http://${deadEnd}`,
        no_proxy: '127.0.0.1',
      },
    }),
  },
};

async function startDisplay(program) {
  const xvfb = spawn(program, ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void xvfb.kill());
  return `:${String((await once(xvfb.stdout, 'data'))[0]).trim()}`;
}

/** Another site to visit, and the proxy at which anything meant for the network ends. */
async function startDeadEnd() {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end('<!doctype html><h1>Elsewhere</h1>'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** Call it in a test. Without the browser the test is skipped, or fails if HULLDOWN_ALL_BROWSERS is set. */
export async function launch(engine, skip) {
  const { needs, host, click, configure } = ENGINES[engine];
  const programs = needs.map((names) => names.map(findProgram).find(Boolean));
  const missing = needs.filter((_, index) => !programs[index]).map((names) => names.at(-1));
  if (missing.length > 0) {
    const why = `${engine} is not tested without ${missing.join(' and ')} on the PATH. See CONTRIBUTING.md.`;
    if (process.env.HULLDOWN_ALL_BROWSERS) throw new Error(why);
    console.warn(why);
    skip(why);
  }
  const [home, deadEnd] = [scratchFolder(), await startDeadEnd()];
  const { env, capabilities = {} } = await configure(programs, deadEnd);
  const builder = new DriverService.Builder(programs[0]).setLoopback(true).setHostname('127.0.0.1');
  const service = builder
    .setEnvironment({ PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env })
    .build();
  onTestFinished(() => service.kill());
  const executor = new Executor(new HttpClient(await service.start(PATIENCE_MS)));
  const driver = WebDriver.createSession(executor, capabilities);
  await driver.getSession();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect({ width: 1366, height: 900 });

  /** Tries until it works, since the page may not have drawn the element yet, or may redraw it. */
  const retry = (what, act) =>
    driver
      .wait(
        () =>
          act().then(
            () => true,
            () => false,
          ),
        PATIENCE_MS,
      )
      .catch(async () => {
        throw new Error(
          `${engine} could not ${what}. The page says:\n${await driver.findElement(By.css('body')).getText()}`,
        );
      });
  const find = (path) => driver.findElement(By.xpath(path));
  return {
    driver,
    visit: ({ origin }, route) => driver.get(`${origin.replace('127.0.0.1', host)}/#${route}`),
    elsewhere: `http://${deadEnd}/`,
    press: (name) =>
      retry(`press "${name}"`, () =>
        find(`(//button[not(@disabled)] | //label)[starts-with(normalize-space(), "${name}")]`).then(click),
      ),
    see: (words, unless = '') =>
      retry(`find "${words}"`, () =>
        find(`//body[contains(., "${words}")]${unless && `[not(contains(., "${unless}"))]`}`),
      ),
  };
}
