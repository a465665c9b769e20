import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { OPERATOR, PASSWORD } from './app.js';

const executablePath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

const CONTEXT = { locale: 'en-US', timezoneId: 'Europe/Berlin', reducedMotion: 'reduce' };

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/**
 * A suite that drives Chromium. Without one on PATH it is skipped, and says so; with
 * REQUIRE_BROWSER set it fails instead. `define` gets the function that opens a page.
 */
export function describeInBrowser(name, define) {
  if (!executablePath) {
    const reason = `"${name}" needs chromium on PATH, and there is none.`;
    if (process.env.REQUIRE_BROWSER) throw new Error(reason);
    process.stderr.write(`\nSKIPPED: ${reason}\n`);
  }
  describe.skipIf(!executablePath)(name, async () => {
    let browser;
    const spare = [];
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    await define(async (...input) => {
      const page = spare.pop() ?? (await newPage(await browser.newContext(CONTEXT)));
      onTestFinished(async () => {
        await page.unrouteAll({ behavior: 'ignoreErrors' });
        await page.evaluate('localStorage.clear(); sessionStorage.clear()');
        await page.goto('about:blank');
        await page.context().clearCookies();
        spare.push(page);
        expect(page.faults.splice(0)).toEqual([]);
      });
      return open(page, ...input);
    });
    // This runs before the suite's apps stop, which would wait for a connection that Chromium has opened ahead.
    afterAll(() => browser?.close());
  });
}

/**
 * A window is dear, so tests take turns with it. An uncaught error, or anything that the content
 * security policy had to block, is noted in its `faults` and fails the test.
 */
async function newPage(context) {
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    // The browser also logs each refusal by the server.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource')) {
      faults.push(message.text());
    }
  });
  return Object.assign(page, helpersFor(page), { faults });
}

/** Goes to a path, signed in as the operator, as a member, or with `as: null` as nobody. */
async function open(
  page,
  app,
  path,
  { as = OPERATOR, viewport = { width: 1100, height: 700 } } = {},
) {
  await page.context().setOffline(false);
  await page.setViewportSize(viewport);
  if (as) {
    const data = { email: as.email, password: as.password ?? PASSWORD };
    await page.request.post(`${app.url}/api/v1/auth/sign-in/email`, {
      data,
      failOnStatusCode: true,
    });
  }
  await page.goto(new URL(path, app.url).href);
  return page;
}

/** Controls are found as a screen reader finds them. An open dialog comes first, as it does for a user. */
function helpersFor(page) {
  const front = page.locator('body:not(:has([role=dialog])), [role=dialog]').last();
  const named = (role, name, within = front) =>
    within.getByRole(role, { name, exact: typeof name === 'string' });
  return {
    dialog: page.getByRole('dialog'),
    button: (name, within) => named('button', name, within),
    link: (name, within) => named('link', name, within),
    field: (label) => front.getByLabel(label, { exact: true }),
    /** Another window of the same browser, and so with the same cookie. */
    async beside(path) {
      const other = await newPage(page.context());
      onTestFinished(async () => {
        await other.close();
        expect(other.faults).toEqual([]);
      });
      await other.goto(new URL(path, page.url()).href);
      return other;
    },
    /** Tells the page that its user has come back to it, so that it reads everything again. */
    comeBack: () =>
      page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))"),
    /** Tells the page that its tab has gone out of sight, or is back. */
    setHidden: (isHidden) =>
      page.evaluate(`
        Object.defineProperty(document, 'hidden', { value: ${isHidden}, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'))`),
    /** Keeps live updates from the screens that are opened from now on. After any other refusal they would poll. */
    loseStreams: () =>
      page.route('**/realtime?*', (route) =>
        route.fulfill({ status: 401, json: { error: { code: 'UNAUTHENTICATED' } } }),
      ),
    /** Lets the writes to an address land, and drops their answers until the returned function is called. */
    async loseAnswers(pattern) {
      await page.route(pattern, async (route) => {
        if (!route.request().headers()['idempotency-key']) return route.continue();
        await route.fetch();
        await route.abort();
      });
      return () => page.unroute(pattern);
    },
    audit: (name) => audit(page, name),
    /** Selects all in the JSON editor by its key, and types over it. */
    async typeJson(text) {
      await front.getByLabel('JSON', { exact: true }).press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    async choose(menu, entry) {
      await named('button', menu).click();
      await named('menuitem', entry, page).click();
    },
    /** Presses a dialog's button, and waits for the dialog to close. */
    async confirm(name) {
      await named('button', name, page.getByRole('dialog')).click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    },
  };
}

/** Fails on any serious fault that axe-core finds, in light or dark. With SCREENSHOTS set, it saves pictures in that folder. */
async function audit(page, name) {
  const folder = process.env.SCREENSHOTS;
  const wide = page.viewportSize();
  if (!(await page.evaluate('typeof axe === "object"'))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const only = colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {};
    const { violations } = await page.evaluate(
      `axe.run(${JSON.stringify({ ...only, preload: false, resultTypes: ['violations'] })})`,
    );
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(
      serious.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].html}`),
    ).toEqual([]);
    for (const width of folder ? [390, 1280] : []) {
      await page.setViewportSize({ width, height: 900 });
      await page.screenshot({ path: join(folder, `${name}-${colorScheme}-${width}.png`) });
    }
  }
  await page.setViewportSize(wide);
}

/** Waits until the text of what a locator finds, with its white space made single, satisfies a matcher. */
export function textOf(locator) {
  return expect.poll(
    async () => (await locator.allInnerTexts()).join(' | ').replace(/\s+/g, ' ').trim(),
    {
      timeout: 20_000,
    },
  );
}
