import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { asking, BY_REVIEWERS, CLAIM, expectOutcome, STAFF, submit } from '../support/approvals.js';
import { describeInBrowser, textOf } from '../support/browser.js';

const PHONE = { width: 390, height: 760 };

describeInBrowser('approvals in Studio', (open) => {
  it('takes a request from the inbox on a phone, back to its locked record, and to its approval', async () => {
    const app = await boot();
    const decisionOutputs = [{ key: 'note', label: 'Cost centre', required: true }];
    await app.operator.createPackage({
      id: 'com.test.claims',
      objects: [CLAIM],
      permissions: [STAFF],
      flows: [
        asking('review', { ...BY_REVIEWERS, decisionOutputs }, { approved: '{vars.ask.note}' }),
      ],
    });
    const [ann, bob] = [await app.member({ name: 'Ann' }), await app.member({ name: 'Bob' })];
    const request = await submit(ann, 'review', [bob], { name: 'Taxi to the fair', margin: 12 });

    const phone = await open(app, '/', { as: bob, viewport: PHONE });
    await phone.button('Menu').click();
    await phone.link('Approvals 1 waiting').click();
    await textOf(phone.getByRole('list', { name: 'Requests' })).toMatch(
      /^Taxi to the fair Claim · Review · Ann .* Waits for Bob Pending$/,
    );
    await phone.audit('approvals-inbox');
    await phone.link('Taxi to the fair').click();

    const desk = await open(app, `/data/claim/record/${request.record_id}`, { as: ann });
    await textOf(desk.locator('.notice')).toMatch(
      /^Locked for approval Review · Waits for Bob Recall/,
    );
    expect(await desk.link('Edit').count()).toBe(0);

    await phone.button('Send back').click();
    await phone.field('Comment').fill('Add the receipt.');
    await phone.confirm('Send back');
    await textOf(desk.locator('.notice')).toMatch(/^Sent back for changes .* Add the receipt\./);
    await desk.link('Edit').waitFor();
    await desk.button('Resubmit').click();
    await desk.confirm('Resubmit');

    await phone.goto(`${app.url}/approvals`);
    await phone.link('Taxi to the fair').click();
    await phone.button('Approve').waitFor();
    await phone.audit('approvals-request');
    expect(await phone.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
    await phone.button('Approve').click();
    await phone.button('Approve').click();
    await textOf(phone.dialog.getByRole('alert')).toBe('Give "Cost centre" to approve.');
    await phone.field('Cost centre').fill('Sales');
    await phone.button('Approve').dblclick();
    await expectOutcome(ann, request, 'Sales', 'approved');

    await desk.link('Approvals', desk.getByRole('navigation', { name: 'Record' })).click();
    await textOf(desk.locator('.trail h2, .trail strong')).toBe(
      'Review, round 2 | Submitted | Approved | Review | Submitted | Sent back | Resubmitted',
    );
    await desk.audit('approvals-trail');
  });
});
