import { fixture } from '@broadside/engine/testing';
import { describe, expect, test } from 'vitest';
import { PHONE, useSite, violations } from './site';
import { audited, DUEL, pick, stateOn, TablePage } from './table-page';

const site = useSite();
const start = async (text = DUEL, seed = '', options = {}) =>
  TablePage.start(await site.open('/', options), text, seed);

/** 12 guns hit, and 33 against 19 takes 2 points from the corvette's front shield. */
async function broadside(table: TablePage) {
  await table.click('Ships > Cruiser', 'Range > short', 'Throw at the table', 'No');
  for (const total of [30, 33, 19]) await table.total(total);
}

describe('a whole battle by pointing', () => {
  test('D6, with a reload in mid-order', async () => {
    const table = await start();
    await table.click('Initiative', 'Throw at the table');
    await table.faces('2 3 4');
    await table.faces('555');

    // 5D + 2D + 2D+1 cannot come to less than 10.
    await table.click('Ships > Cruiser', 'Range > short');
    expect(await table.text('.outlook')).toMatch(
      /^100% to hit \d+% to harm .* Expected damage: .* 9D\+1 attack, needs 10 6D\+1 damage 6D resistance$/,
    );
    await table.click('Throw at the table');
    expect(await table.question()).toMatch(/^For Empire Does Corvette evade, with 3D\?/i);
    await table.click('No');
    await table.total(30);
    await table.faces('5 4 6');
    expect(await table.text('[role=alert]')).toMatch(/needs 6 faces/);

    const [question, receipt] = [await table.question(), await table.receipt()];
    expect(question).toMatch(/Cruiser: throw 6D\+1 for damage/);
    await table.reload();
    expect([await table.question(), await table.receipt()]).toEqual([question, receipt]);
    await table.click(...[5, 4, 6, 3, 4, 6, 4].map((face) => `Face ${face}`), 'Record');
    await table.total(19);
    expect((await table.state()).ships.corvette.shields.front).toBe(4);

    // The reply is at the same range, without being told. 2 + 2 + 2 + 1 and a point's 2 make 9, a miss.
    await table.click('Ships > Corvette', 'Throw at the table', 'No');
    await table.faces('2 2 2 1');
    expect(await table.question()).toMatch(/^For the game master The wild die shows 1/i);
    await table.click('count');
    expect(await table.question()).toMatch(/^For Empire Vex has 7 against 10/i);
    await table.click('1');
    await table.faces('2');
    await table.click('End round');

    await table.click('Ships > Cruiser');
    await table.unfold('Reaction and stated result');
    await table.type('Stated points', '17');
    await table.click(
      'Fire at Corvette',
      'The battle > More',
      'End battle',
      'Winner > Rebel',
      'End the battle',
      'Reveal the dice',
    );
    expect(await table.state()).toMatchObject({
      round: 2,
      winner: 'Rebel',
      initiative: ['corvette', 'cruiser'],
      ships: { corvette: { status: 'destroyed', characterPoints: { vex: 2 } } },
    });
    const { path } = await table.download('Download the log');
    expect(audited(path, await table.receipt())).toMatchObject({
      status: 0,
      ok: true,
      rolls: { typed: 7, sealed: 0 },
    });
  });

  test('d10, with a reload in mid-order', async () => {
    const table = await start(fixture('battles/dogfight.yaml'));
    await table.click('Ships > hawk', 'Throw at the table', 'Face 6', 'Before the throw > .5');
    const question = await table.question();
    expect(question).toMatch(/hawk: throw d10\+10 for attack.*It needs 13/);
    await table.reload();
    expect(await table.question()).toBe(question);
    await table.click('Face 4');
    await table.faces('11');

    // The rest of the rule book's example, which fixtures/battles/dogfight.yaml spells out.
    await table.click('Ships > kite', 'Long range', 'Target > freighter');
    await table.type('Distance in km', '90');
    await table.click('Throw at the table', 'Face 7', 'End round');
    await table.click(
      'Ships > hawk',
      'Weapon > launcher',
      'Throw at the table',
      'Face 3',
      'Face 5',
    );
    await table.click('Throw at the table', 'Face 2', 'dodge', 'Face 9', 'End round', 'End round');
    expect(await table.text('[role=alert]')).toMatch(/m1/);
    await table.click('Missile', 'Throw at the table', 'Face 6', 'dodge', 'Face 4');
    await table.faces('3 5');
    expect(await table.state()).toMatchObject({
      ships: JSON.parse(fixture('battles/dogfight.state.json')).ships,
    });

    await table.click('Initiative', 'Engine rolls');
    while ((await table.state()).pending) await table.click('No effort');
    await table.click('The battle > More', 'End battle', 'End the battle', 'Reveal the dice');
    const { path } = await table.download('Download the log');
    expect(audited(path, await table.receipt())).toMatchObject({
      status: 0,
      ok: true,
      rolls: { verified: 3, sealed: 0 },
    });
  });
});

describe('the console', () => {
  test('a repeat shot with engine dice takes three clicks', async () => {
    const table = await start(DUEL.replace('wildOne: ask', ''));
    await table.click('Ships > Cruiser', 'Range > long', 'Firing arc > left', 'Arc struck > rear');
    await table.click('Throw at the table', 'No');
    await table.total(10);
    await table.click('Ships > Corvette', 'End round');

    table.clicks = 0;
    await table.click('Ships > Cruiser', 'Engine rolls', 'No');
    expect([table.clicks, (await table.state()).pending]).toEqual([3, null]);
    await table.click('The battle > More');
    const events = (await table.download('Download the log')).text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const [first, , again] = events
      .filter(({ type }) => type === 'order-given')
      .map(({ data }) => data.order);
    expect(again).toEqual(first);
    expect(events.findLast(({ type }) => type === 'dice-rolled').data.source).toBe('engine');
  });

  test('a choice that is not legal says why, and is not taken', async () => {
    const table = await start();
    await table.click('Ships > Cruiser');
    await table.button('Firing arc > rear').click({ force: true });
    expect(await table.text('.why:visible')).toMatch(
      /Turbolasers of Cruiser bears? on its rear arc/,
    );
    expect(await table.button('Firing arc > front').getAttribute('aria-pressed')).toBe('true');
    await table.click('Orders > More', 'Repair');
    expect(await table.text('.give .notice')).toBe('Cruiser has nothing to mend on its hull.');
  });

  test('ships are picked and moved on the stage', async () => {
    const table = await start(fixture('battles/fleet-action.yaml'));
    const stage = table.page.locator('broadside-stage');
    // An enemy of the ship whose turn it is becomes its target first.
    const swift = stage.locator('text', { hasText: 'swift' });
    await swift.click({ force: true });
    await table.console.getByRole('button', { name: /^swift/i, pressed: true }).waitFor();
    await swift.click({ force: true });
    await table.click('Move');
    const { x, y, width, height } = (await stage.boundingBox())!;
    await table.page.mouse.click(x + width - 30, y + height / 2);
    const marker = await table.page
      .locator('broadside-replay')
      .evaluate((replay: HTMLElement & { marker }) => replay.marker);
    await table.click('Move and turn');
    expect((await table.state()).ships.swift.position).toEqual(marker);
    // It starts at (-8, 0) with a thrust of 6, and the place pointed at is far to the right.
    expect(marker.x).toBeGreaterThan(-8);
    expect(Math.hypot(marker.x + 8, marker.y)).toBeLessThanOrEqual(6);
  });

  test('amend, dispute, resolve, ruling, phrase, undo and what-if', async () => {
    const table = await start();
    const shields = async () => (await table.state()).ships.corvette.shields;
    await broadside(table);
    await table.click('The battle > More', 'Amend', 'Arc struck > left');
    await table.type('Why', 'It had turned');
    expect(await table.text('.consequences')).toMatch(/Corvette, Shields: .*front 4.* → .*left 4/);
    await table.click('Correct an earlier order');
    expect(await shields()).toMatchObject({ front: 6, left: 4 });

    await table.click('The battle > More', 'Dispute');
    await table.type('What is in doubt', 'Had it?', { enter: true });
    await table.click('The battle > More', 'Resolve', 'Verdict > stands');
    await table.type('Why', 'It had', { enter: true });
    await table.click('The battle > More', 'Phrase');
    await table.type('Phrase', 'no peeking', { enter: true });
    await table.click('Ships > Corvette', 'Orders > More', 'Ruling');
    await table.type('Rear shield', '1');
    await table.type('Why', 'A mine', { enter: true });
    expect((await shields()).rear).toBe(1);
    await table.click('Undo');
    expect((await shields()).rear).toBe(6);

    await table.click('The battle > More');
    const { path, text } = await table.download('Download the log');
    for (const type of [
      'order-amended',
      'dispute-raised',
      'dispute-resolved',
      'phrase-added',
      'order-retracted',
    ])
      expect(text).toContain(`"type":"${type}"`);
    const receipt = await table.receipt();
    expect(audited(path, receipt).ok).toBe(true);

    await table.page.getByRole('button', { name: 'What if' }).click();
    await expect.poll(async () => (await table.state())?.forkOf).toBe(receipt);
    await table.page.getByRole('button', { name: 'Battles' }).click();
    await expect
      .poll(() => table.page.getByRole('link').allInnerTexts())
      .toEqual([`Duel, what if from event ${parseInt(receipt)}`, 'Duel']);
  });

  test('a players’ screen follows live, and a tab that is behind cannot fork the battle', async () => {
    const table = await start();
    const context = table.page.context();
    await table.click('The battle > More');
    const [players] = await Promise.all([
      context.waitForEvent('page'),
      table.click('Open a players’ screen'),
    ]);
    // This tab hears no news, as if the browser had put it to sleep.
    const behind = new TablePage(await context.newPage());
    await behind.page.addInitScript(() =>
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
    );
    await behind.page.goto(table.page.url());
    await behind.settled();

    await broadside(table);
    await expect.poll(async () => (await stateOn(players))?.ships.corvette.shields.front).toBe(4);
    expect(await players.locator('broadside-console').count()).toBe(0);

    await behind.click('End round');
    expect(await behind.text('[role=alert]')).toMatch(/^The battle moved on before this arrived/);
    expect([await behind.receipt(), (await behind.state()).round]).toEqual([
      await table.receipt(),
      1,
    ]);
    await behind.click('End round');
    await expect.poll(table.receipt).toBe(await behind.receipt());
  });

  test('what cannot be stored is not shown, and the failure is said', async () => {
    const table = await start();
    const receipt = await table.receipt();
    // The order's lines are written first, so this also shows that they are rolled back.
    await table.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      };
    });
    await table.click('End round');
    expect(await table.text('[role=alert]')).toMatch(
      /storage failed, so nothing new was recorded.*The disk is full/,
    );
    expect([await table.receipt(), (await table.state()).round]).toEqual([receipt, 1]);
    await table.reload();
    expect(await table.receipt()).toBe(receipt);
    await table.click('End round');
    expect((await table.state()).round).toBe(2);
  });

  test('a sealed battle moves to another browser with its secret, which is not in the log', async () => {
    const table = await start();
    await table.click('The battle > More');
    const [log, secret] = [
      await table.download('Download the log'),
      await table.download('Save the secret'),
    ];
    expect(log.text).not.toContain(secret.text.trim());

    const other = new TablePage(await site.open());
    await pick(other.page, 'Open a file', 'duel.battle.jsonl', log.text);
    await other.page.getByRole('button', { name: 'Continue' }).click();
    await other.settled();
    expect(await other.text('.notice:visible')).toMatch(/send your order to the game master/);
    await other.unfold('I am the game master');
    await pick(other.page, 'Restore the secret', 'wrong.txt', 'f'.repeat(64));
    expect(await other.text('[role=alert]')).toMatch(/not the secret of this battle/);
    await pick(other.page, 'Restore the secret', 'duel.secret.txt', secret.text);
    await other.button('Restore the secret').waitFor({ state: 'detached' });

    await other.reload();
    const faces = [];
    for (const one of [table, other]) {
      await one.click('Initiative', 'Throw at the table', 'Engine rolls this');
      await one.page.getByRole('button', { name: 'Battles' }).click();
      faces.push(/"faces":\[.*?\]/.exec((await one.download('Download')).text)![0]);
    }
    expect(faces[1]).toBe(faces[0]);
  });

  test.each([
    ['a wide screen', { colorScheme: 'dark' }],
    ['a tablet', { viewport: { width: 820, height: 1180 }, hasTouch: true }],
    ['a phone', PHONE],
  ])('on %s each screen fits, and passes axe-core', async (_name, options) => {
    const page = await site.open('/', options);
    const table = new TablePage(page);
    const check = async () => {
      expect(await violations(page)).toEqual([]);
      const beyond = await page
        .locator('broadside-console :is(button, input), .page :is(button, input)')
        .evaluateAll((controls) =>
          controls
            .filter((control) => control.getBoundingClientRect().right > innerWidth)
            .map((control) => control.outerHTML),
        );
      expect(beyond).toEqual([]);
    };
    await page.getByRole('button', { name: 'New battle' }).waitFor();
    await check();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Ambush at the relay' })
      .getByRole('button', { name: 'Play it yourself' })
      .click();
    await page.getByRole('button', { name: 'Edit' }).first().click();
    await check();
    await page.getByRole('button', { name: 'Start the battle' }).click();
    await table.click('Ships > Liberty', 'Range > short', 'The battle > More');
    await table.unfold('Guns');
    await check();
    await table.click('Throw at the table', 'No');
    await check();
  });
});
