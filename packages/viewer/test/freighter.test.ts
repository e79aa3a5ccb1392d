import { fixture } from '@broadside/engine/testing';
import { expect, test } from 'vitest';
import { eventsIn, linksShown, press, savedIn, useHostedTables } from './seat-pages';
import { violations } from './site';
import { TablePage } from './table-page';

const { lobby, sit } = useHostedTables();

/** The ships alone. No dice can hurt one or fail the jump, so the battle takes the same course every time. */
const SHIPS = fixture('tables/freighter.yaml')
  .replaceAll(/hull: \dD/g, 'hull: 60D')
  .replace(/^goals:\n.*\n/m, '')
  .replace(/^ +officers:\n( +- \{.*\n)+/m, '');

const ATTRIBUTES = ['Dexterity', 'Knowledge', 'Perception', 'Strength', 'Technical', 'Mechanical']
  .map((name) => `${name} 2D\n`)
  .join('');
const CREW = [
  { player: 'Ana', name: 'Ilsa', berth: 'Add a character', skill: 'Starfighter Piloting +3D' },
  { player: 'Ben', name: 'Dorn', berth: /^Copilot/, skill: 'Astrogation +10D' },
  {
    player: 'Cleo',
    name: 'Pell',
    berth: /^Quad Laser/,
    skill: 'Starship Gunnery +2D+1\nCP/FP: 3/1',
  },
];
const PLAYERS = CREW.map(({ player }) => player);

/** From the start screen to the game master's console, with no terminal. */
async function hostTheFreighter() {
  const { page, place, kill, restart } = await lobby();
  await TablePage.setUp(page, SHIPS);
  for (const { player, name, berth, skill } of CREW) {
    await page
      .getByRole('listitem', { name: 'Magpie' })
      .getByRole('button', { name: berth })
      .click();
    await page.getByLabel('Paste a character').fill(`Name: ${name}\n${ATTRIBUTES}  ${skill}`);
    await press(page, 'Read this sheet');
    await page.getByRole('dialog').getByLabel('Player').fill(player);
    await press(page, 'Put aboard');
  }
  for (const choice of ['Smugglers', 'escape', 'Magpie'])
    await press(page.getByRole('group', { name: 'Goals' }), choice);
  await press(page, 'Host this battle');
  await page.getByText('You play the rest: Hound and Jackal.').waitFor();
  await press(page, 'Start hosting');
  const seats = await linksShown(page, PLAYERS);
  await press(page, 'Open the table');

  const [log] = savedIn(place);
  expect(eventsIn(place.read(log))[0].data.goals).toMatchObject({
    Smugglers: { escape: ['magpie'] },
  });
  async function goOnHosting() {
    const next = await restart();
    await press(next, 'Go on hosting');
    expect(await linksShown(next, PLAYERS)).toEqual(seats);
    await next.close();
  }
  return { gm: await new TablePage(page).settled(), seats, place, log, kill, goOnHosting };
}

test('a game master hosts from the browser, and three friends aboard one freighter play to the verdict, through a reload, a lost connection and a restart', async () => {
  const { gm, seats, place, log, kill, goOnHosting } = await hostTheFreighter();
  const screen = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
  const phones = await Promise.all(PLAYERS.map((name) => sit(seats[name], screen)));
  const [pilot, copilot, gunner] = phones;
  const all = (act) => Promise.all(phones.map(act));
  await all((phone) => phone.headed('Your turn'));
  await expect.poll(() => place.read(log).match(/chain-committed/g)?.length).toBe(3);

  // Each sees their own character, and only the orders of that station.
  expect(await gunner.page.title()).toBe('Your turn: The Magpie breaks out');
  expect(await gunner.deck.locator('.condition').innerText()).toMatch(/Magpie[^]*Pell.*3 CP/);
  const offered = (phone) =>
    phone.within('More…', (drawer) => drawer.locator('.tile b').allInnerTexts());
  expect(await offered(gunner)).toContain('Fire');
  expect(await offered(gunner)).not.toContain('Move');
  expect(await offered(pilot)).toEqual(expect.arrayContaining(['Move', 'Evade']));
  expect(await offered(pilot)).not.toContain('Fire');

  // A shot is two taps, and its dice land on the gunner's stage alone.
  gunner.taps = 0;
  await gunner.aimAt('jackal');
  expect(await violations(gunner.page)).toEqual([]);
  await gunner.give('Fire at Jackal');
  expect(gunner.taps).toBe(2);
  await pilot.headed('Waiting for the game master');
  await gm.click('No');
  await gunner.headed('Your answer');
  await gm.page.getByText('Waiting for Cleo to answer.').waitFor();
  const attack = eventsIn(place.read(log)).find(({ data }) => data.name === 'attack').data;
  const landed = gunner.page.locator('.tray .die');
  expect(await landed.evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)))).toEqual(
    attack.faces,
  );
  expect(await copilot.page.locator('.tray .die').count()).toBe(0);
  expect(await violations(gunner.page)).toEqual([]);

  // The question, and another player's half-given move, outlast a reload.
  await gunner.page.reload();
  await gunner.press(/^0/);
  await pilot.headed('Your turn');
  await pilot.deck.locator('.give').waitFor();
  await pilot.page.locator('broadside-stage').click({ position: { x: 215, y: 120 } });
  const move = await pilot.ready();
  expect(move).toMatch(/^Move to -?\d+, \d+/);
  await copilot.give('Plot');
  await pilot.page.locator('.latest', { hasText: /plot/ }).waitFor();
  await pilot.page.reload();
  expect(await pilot.ready()).toBe(move);
  await pilot.give('Move to');
  await gunner.page.locator('.latest', { hasText: /moves|flies/ }).waitFor();

  // The pilot loses the network while a fighter fires, and is asked on coming back.
  await pilot.page.context().setOffline(true);
  await pilot.headed('Not connected');
  await expect.poll(() => gm.receipt()).toBe(await gunner.receipt());
  await gm.click('Ships > Hound');
  await gm.console.locator('.give .answers button').click();
  await gunner.headed('Waiting for Ana');
  await pilot.page.context().setOffline(false);
  await pilot.headed('Your answer');
  expect(await pilot.deck.innerText()).toMatch(
    /evade[^]*Yes\s+\d+% to be hit\s+No\s+\d+% to be hit/,
  );
  expect(await all((phone) => phone.overflow())).toEqual([
    [0, 0],
    [0, 0],
    [0, 0],
  ]);
  await pilot.press(/^Yes/);
  await all((phone) => phone.headed('Your turn'));
  await all((phone) => phone.press('Done'));
  await all((phone) => phone.headed('Waiting for Hound'));

  await kill();
  await all((phone) => phone.headed('Not connected'));
  await goOnHosting();
  await gm.page.getByText('The host does not answer').waitFor({ state: 'detached' });
  await all((phone) => phone.headed('Waiting for Hound'));
  for (const round of [2, 3]) {
    await gm.click('Next round');
    await all((phone) => phone.says(`Round ${round} ·`));
    await copilot.page.locator('.latest', { hasText: /initiative/i }).waitFor();
    await expect.poll(() => gm.receipt()).toBe(await copilot.receipt());
  }
  await copilot.give('Jump');
  await gm.console.getByText('Smugglers wins').waitFor();
  await all((phone) => phone.page.getByRole('heading', { name: 'Victory to Smugglers' }).waitFor());
  await gm.click('End the battle');
  await all((phone) => phone.headed('The battle is over'));
  expect(await violations(pilot.page)).toEqual([]);
  expect(await all((phone) => phone.overflow())).toEqual([
    [0, 0],
    [0, 0],
    [0, 0],
  ]);

  const audit = await place.json('audit', log);
  const rolls = eventsIn(place.read(log)).filter(({ type }) => type === 'dice-rolled');
  expect(audit).toMatchObject({ ok: true, cuts: { uncut: 0 }, rolls: { typed: 0 } });
  expect(rolls.filter(({ data }) => data.cut.seat === undefined)).toEqual([]);
  expect(await all((phone) => phone.receipt())).toEqual(phones.map(() => audit.receipt));
});
