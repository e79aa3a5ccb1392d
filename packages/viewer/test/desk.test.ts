import { expect, test } from 'vitest';
import { eventsIn, STANDOFF, useHostedTables } from './seat-pages';
import { violations } from './site';

const { sit, preside, host } = useHostedTables();

const RESERVE = '  - {id: fang, side: Empire, length: 100, hull: 2D, reserve: true}\n';

test('the game master grants a take-back, settles a dispute, brings in a reserve and lowers the screen', async () => {
  const { links, place } = await host(STANDOFF.d6 + RESERVE, ['--seat', 'Ana=Rebel']);
  const [gm, ana] = await Promise.all([preside(links.gm), sit(links.seats.Ana)]);
  const orders = () => eventsIn(place.read('log')).map(({ type, data }) => data.order?.do ?? type);
  const shoot = async () => {
    await ana.aimAt('kite');
    await ana.give('Fire at Kite');
    await ana.headed('Waiting for the game master');
  };

  // Until anyone has answered, an order is its giver's to take back.
  await shoot();
  await ana.press('Take back');
  await ana.headed('Your turn');
  expect(orders().at(-1)).toBe('order-retracted');

  // A dispute waits behind the question, in view, and the other side's dice stay behind the screen.
  await shoot();
  expect(await ana.deck.innerText()).not.toMatch(/evade, with/);
  const theShot = (drawer) => drawer.locator('summary', { hasText: /Hawk.*Kite/ }).click();
  await ana.within('Add a note', async (drawer) => {
    await theShot(drawer);
    await drawer.getByRole('button', { name: 'Dispute this' }).click();
    await drawer.getByRole('textbox').fill('<b>Too far');
    expect(await violations(ana.page)).toEqual([]);
    await drawer.getByRole('button', { name: 'Dispute', exact: true }).click();
    await gm.console.getByText('Ana disputes: <b>Too far').waitFor();
  });
  await gm.click('Yes');
  await gm.button('Open dispute > Settle').waitFor();

  const rollsShown = () =>
    ana.within(/Too far/, async (drawer) => {
      await theShot(drawer);
      await drawer.locator('.roll').first().waitFor();
      return drawer.locator('.roll .caption').allTextContents();
    });
  expect(await rollsShown()).not.toContain('Evasion');
  await gm.click('Screen');
  await expect.poll(rollsShown).toContain('Evasion');

  await ana.choose('Ask to take back');
  await ana.says('You have asked to take back your order.');
  expect(await violations(ana.page)).toEqual([]);
  await ana.press('Close');
  await gm.button('Request to take back > Grant').waitFor();
  expect(await violations(gm.page)).toEqual([]);
  await gm.click('Request to take back > Grant');
  await expect.poll(() => ana.ready()).toContain('Fire at Kite');

  expect(await ana.page.locator('[data-ship=fang]').count()).toBe(0);
  await gm.click('Reserves > Bring in Fang');
  await ana.page.locator('.enemy[data-ship=fang]').waitFor();
  expect(await gm.console.getByRole('group', { name: 'Reserves' }).count()).toBe(0);

  await gm.click('Open dispute > Settle', 'Verdict > stands');
  await gm.type('Why', 'It was flat', { enter: true });
  await gm.button('Open dispute > Settle').waitFor({ state: 'detached' });
  expect(await place.json('audit', 'log')).toMatchObject({ ok: true });
});

test('a call for a roll buzzes the player once, who throws it, and the host serves the help', async () => {
  const { links, place } = await host(STANDOFF.d6, ['--seat', 'Ana=Rebel']);
  const ana = await sit(links.seats.Ana, { viewport: { width: 740, height: 340 }, hasTouch: true });
  await ana.headed('Your turn');
  await ana.page.evaluate(
    () => (navigator.vibrate = () => !!(globalThis.buzzes = (globalThis.buzzes ?? 0) + 1)),
  );
  const check = {
    do: 'check',
    ship: 'hawk',
    skill: 'gunnery',
    difficulty: 10,
    why: 'to hit the mast',
  };
  await place.ok('order', 'log', check);
  await ana.says('The game master calls for a roll: to hit the mast');
  expect(await ana.page.title()).toMatch(/^Your roll: /);
  await ana.press('Roll 4D');
  await ana.headed('Your turn');
  const { total } = eventsIn(place.read('log')).find(({ type }) => type === 'dice-rolled').data;
  expect(await ana.page.locator('.tray .sum').innerText()).toBe(`${total}\nneeds 10`);
  expect(await ana.page.evaluate('buzzes')).toBe(1);
  expect(await ana.overflow()).toEqual([0, 0]);

  await ana.press(/^Your seat/);
  expect(await violations(ana.page)).toEqual([]);
  const [help] = await Promise.all([
    ana.page.waitForEvent('popup'),
    ana.drawer.getByRole('link', { name: 'How to play' }).click(),
  ]);
  await help.getByRole('heading', { name: 'How to play' }).waitFor();
  expect(await violations(help)).toEqual([]);
});
