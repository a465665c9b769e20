import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { OPERATOR, PASSWORD } from './app.js';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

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
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(() => browser?.close());
    await define((...input) => open(browser, ...input));
  });
}

/**
 * A page at a path, signed in as the operator, as a member, or with `as: null` as nobody. An uncaught
 * error, or anything that the content security policy had to block, fails the test.
 */
async function open(browser, app, path, { as = OPERATOR, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: app.url,
    locale: 'en-US',
    timezoneId: 'Europe/Berlin',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on('console', (message) => {
    // The browser also logs each refusal by the server.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource')) {
      faults.push(message.text());
    }
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (as) {
    const data = { email: as.email, password: as.password ?? PASSWORD };
    await context.request.post('/api/v1/auth/sign-in/email', { data, failOnStatusCode: true });
  }
  const page = await context.newPage();
  await page.goto(path);
  return Object.assign(page, helpersFor(page));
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

/** Waits until the text of what a locator finds, with its white space made single, satisfies a matcher. */
export function textOf(locator) {
  return expect.poll(
    async () => (await locator.allInnerTexts()).join(' | ').replace(/\s+/g, ' ').trim(),
    {
      timeout: 20_000,
    },
  );
}
