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
    const spare = [];
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterAll(() => browser?.close());
    await define(async (...input) => {
      const page = spare.pop() ?? (await newPage(browser));
      onTestFinished(async () => {
        await page.goto('about:blank');
        await page.context().clearCookies();
        spare.push(page);
        expect(page.faults.splice(0)).toEqual([]);
      });
      return open(page, ...input);
    });
  });
}

/**
 * A window is dear, so tests take turns with it. An uncaught error, or anything that the content
 * security policy had to block, is noted in its `faults` and fails the test.
 */
async function newPage(browser) {
  const page = await browser.newPage({
    locale: 'en-US',
    timezoneId: 'Europe/Berlin',
    reducedMotion: 'reduce',
  });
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

/** Waits until the text of what a locator finds, with its white space made single, satisfies a matcher. */
export function textOf(locator) {
  return expect.poll(
    async () => (await locator.allInnerTexts()).join(' | ').replace(/\s+/g, ' ').trim(),
    {
      timeout: 20_000,
    },
  );
}
