import { expect, it } from 'vitest';
import { agentWith, keyOf } from '../support/agents.js';
import { bootShared, OPERATOR } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';

describeInBrowser("the review of an agent's drafts", async (open) => {
  const app = await bootShared();
  const packageId = 'com.test.fleet';
  await app.operator.createPackage({ id: packageId, name: 'Fleet' });
  const published = async () => Object.keys((await app.operator.item('object', 'van')).fields);

  async function drafter() {
    const agent = await agentWith(app, await keyOf(app.operator, ['metadata:draft']));
    return async (...names) => {
      const fields = Object.fromEntries(names.map((name) => [name, { type: 'text' }]));
      await agent.ok('save_draft', { packageId, type: 'object', name: 'van', item: { fields } });
      return (await agent.ok('plan_drafts', { packageId })).reviewUrl;
    };
  }

  it('leads through the sign-in to the plan, and publishes nothing but what it shows', async () => {
    const draft = await drafter();
    const link = await draft('plate');
    const page = await open(app, link, { as: null });
    await page.field('Email').fill(OPERATOR.email);
    await page.field('Password').fill(OPERATOR.password);
    await page.keyboard.press('Enter');
    await textOf(page.dialog).toMatch(/Publish Fleet.*Operator.*Assistant.*van.*plate/);
    expect(await page.dialog.innerText()).not.toMatch(/have changed/);
    await page.audit('review');

    await draft('plate', 'slipped_in');
    await page.button('Publish').click();
    await textOf(page.dialog).toMatch(/have changed since this link.*slipped_in.*Nothing was done/);
    expect(await app.operator.verdict('GET', '/meta/object/van')).toMatch(/^404/);
    expect(await page.button('Publish').isDisabled()).toBe(true);

    await draft('plate', 'seats');
    await page.reload();
    await textOf(page.dialog).toMatch(/have changed since this link.*seats/);
    await page.audit('review-changed');
    await page.dialog.getByRole('checkbox').check();
    await page.confirm('Publish');
    expect(await published()).toEqual(['plate', 'seats']);
    await page.waitForURL(`**/packages/${packageId}`);

    await page.goto(link);
    await textOf(page.getByRole('main')).toMatch(/Nothing waits for a review/);
    await page.audit('review-done');
  });

  it('tells a member to pass the link on', async () => {
    const link = await (await drafter())('plate');
    const page = await open(app, link, { as: await app.member() });
    await textOf(page.getByRole('main')).toMatch(/You cannot review drafts/);
  });
});
