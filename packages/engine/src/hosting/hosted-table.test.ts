import { firstValueFrom } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { BOOK_ROLLS, DUEL, duel, END_ROUND, sha256, shot } from '../../test';
import { pass, TestHost } from '../../test/test-host';
import { audit, GAME_MASTER as GM, pendingAt, unwrap } from '..';

const eventsOf = (host, type) => host.timeline.events.filter((event) => event.type === type);
const rollsOf = (host) =>
  eventsOf(host, 'dice-rolled').map(({ data }) => `${data.name} ${data.source}`);
const noEvasion = { order: shot({ evade: false }) };

test('a player’s shot asks its target, is by their seat, and is cut by the target’s device', async () => {
  const host = await TestHost.of();
  const [, ben] = [await host.device('Ana'), await host.device('Ben')];
  const reply = unwrap(await host.post('Ana', 'order', { order: shot({ by: 'Ben' }) }));
  expect(reply.table).toMatchObject({
    waiting: { for: 'answer', seats: ['Ben'] },
    yetToAct: ['cruiser', 'corvette'],
  });
  expect(await host.status('Ana', 'answer', { answer: 'no' })).toBe(403);

  unwrap(await host.post('Ben', 'answer', { answer: 'no' }));
  expect(await host.status('Ana', 'cut', { link: sha256('x') })).toBe(403);
  expect(await host.status('Ben', 'cut', { link: sha256('x') })).toBe(400);
  while (pendingAt(host.timeline)) unwrap(await ben.cut());
  expect(
    [...eventsOf(host, 'order-given'), ...eventsOf(host, 'choice-made')].map(({ by }) => by),
  ).toEqual(['Ana', 'Ben']);
  expect(audit(host)).toMatchObject({ ok: true, cuts: { by: { Ben: 3 }, uncut: 0, unused: 0 } });
});

test('of two requests after the same event one acts, though a chain in between is no obstacle', async () => {
  const host = await TestHost.of();
  await host.device('Ben');
  const tap = () => host.status(GM, 'order', { after: 0, order: END_ROUND });
  expect(await Promise.all([tap(), tap()])).toEqual([200, 409]);
  expect(host.timeline.fold.battle.round).toBe(2);
  expect(await host.status(GM, 'order', { after: 99, order: END_ROUND })).toBe(409);
  expect(await host.status(GM, 'order', { after: 'last', order: END_ROUND })).toBe(400);
  expect(await host.status(null, 'order', { order: END_ROUND })).toBe(403);
});

test('Next round is the game master’s, and its initiative is cut like any roll', async () => {
  const host = await TestHost.of();
  const ben = await host.device('Ben');
  const next = { order: END_ROUND, nextRound: true };
  expect(await host.status('Ana', 'order', next)).toBe(403);
  unwrap(await host.post(GM, 'order', next));
  while (pendingAt(host.timeline)) unwrap(await ben.cut());
  expect(host.timeline.fold.battle.round).toBe(2);
  expect(audit(host)).toMatchObject({ ok: true, cuts: { by: { Ben: 2 }, uncut: 0 } });
});

test('a poll is answered by the next line, a change of view if it names one, or the end of its wait', async () => {
  const host = await TestHost.of();
  const { view } = unwrap(await host.post('Ana', 'standing', {}));
  const heard = [];
  const poll = (name, query) =>
    host.table
      .poll$(null, { after: 0, wait: 10, ...query })
      .subscribe(({ lines }) => heard.push([name, lines !== '']));
  poll('short', { wait: 1 });
  poll('view', { view });
  poll('long');
  await pass(1000);
  await host.post('Ana', 'standing', { rolls: 'ask' });
  await host.post(GM, 'order', { order: END_ROUND });
  expect(heard).toEqual([
    ['short', false],
    ['view', false],
    ['long', true],
  ]);
  expect((await firstValueFrom(host.table.poll$(null, { after: -1, wait: 10 }))).lines).toBe(
    host.store.text,
  );
});

describe('asking for a cut', () => {
  test('after five seconds another device is asked', async () => {
    const host = await TestHost.of();
    const [ana] = [await host.device('Ana'), await host.device('Ben')];
    await host.anaFires();
    await pass(4900);
    expect(host.table.view.waiting).toMatchObject({ for: 'cut', seat: 'Ben' });
    await pass(400);
    unwrap(await ana.cut());
    expect(audit(host).cuts).toEqual({ by: { Ana: 1 }, uncut: 0, unused: 1 });
  });

  test('devices that never cut are not asked for ever', async () => {
    const host = await TestHost.of();
    await Promise.all([host.device('Ana'), host.device('Ben')]);
    await host.anaFires();
    await pass(60_000);
    expect(eventsOf(host, 'cut-asked')).toHaveLength(6);
    expect(host.table.view.waiting).toMatchObject({ for: 'cut', overdue: true });
  });

  test('with no device the roll waits, until one comes or the game master rolls the rest uncut', async () => {
    const host = await TestHost.of();
    (await host.device('Ben')).leave();
    await pass(2100);
    await host.anaFires();
    await pass(60_000);
    expect([host.table.view.waiting, rollsOf(host)]).toEqual([{ for: 'device' }, []]);

    const ana = await host.device('Ana');
    await pass(300);
    unwrap(await ana.cut());
    expect(await host.status('Ana', 'answer', { answer: 'uncut' })).toBe(403);
    unwrap(await host.post(GM, 'answer', { answer: 'uncut' }));
    expect(audit(host).cuts).toEqual({ by: { Ana: 1 }, uncut: 2, unused: 1 });

    await host.post(GM, 'order', { order: 'initiative' });
    expect(host.table.view.waiting).toMatchObject({ for: 'cut' });
  });

  test('the game master can have that happen after a time', async () => {
    const host = await TestHost.of();
    expect(await host.status('Ana', 'settings', { uncutAfter: 0 })).toBe(403);
    unwrap(await host.post(GM, 'settings', { uncutAfter: 30 }));
    await host.anaFires();
    await pass(29_000);
    expect(rollsOf(host)).toEqual([]);
    await pass(1500);
    expect(audit(host).cuts.uncut).toBe(3);
  });

  test('typed rolls are held across a cut, and across a restart', async () => {
    const host = await TestHost.of();
    const ben = await host.device('Ben');
    const { warnings } = await host.anaFires({ rolls: { damage: BOOK_ROLLS.damage } });
    await host.restart();
    unwrap(await ben.cut());
    expect([warnings, rollsOf(host)]).toEqual([[], ['attack engine', 'damage typed']]);
    expect(eventsOf(host, 'dice-rolled')[1]).toMatchObject({ by: 'Ana', data: { total: 33 } });
  });
});

describe('standing answers, at a table that rolls uncut for want of a device', () => {
  async function seeded(changes) {
    const host = await TestHost.of(DUEL, undefined, duel(changes));
    unwrap(await host.post(GM, 'settings', { uncutAfter: 0 }));
    return host;
  }

  test('a standing answer is marked, and is stored with the order', async () => {
    const host = await seeded();
    unwrap(await host.post('Ben', 'standing', { choices: { evade: true } }));
    expect(unwrap(await host.post('Ana', 'order', { order: shot() })).pending.name).toBe('evasion');
    expect(eventsOf(host, 'choice-made')).toMatchObject([
      { by: 'standing answer', data: { value: true } },
    ]);
    expect([host.timeline.start.format, audit(host).ok]).toEqual([1, true]);
  });

  test('a seat that throws its own dice is asked for them, and may still leave one to the engine', async () => {
    const host = await seeded();
    unwrap(await host.post('Ana', 'standing', { rolls: 'ask' }));
    unwrap(await host.post(GM, 'order', { ...noEvasion, ask: true }));
    unwrap(await host.post('Ana', 'answer', { answer: { total: 31, by: 'Ben' } }));
    unwrap(await host.post('Ana', 'answer', { answer: 'engine' }));
    await pass(300);
    expect(rollsOf(host)).toEqual(['attack typed', 'damage engine', 'resistance engine']);
    expect(eventsOf(host, 'dice-rolled')[0].by).toBe('Ana');
  });

  test('a wild 1 is the game master’s to decide', async () => {
    const host = await seeded({ options: { wildOne: 'ask' }, diceFrom: 'typed' });
    unwrap(await host.post(GM, 'order', { ...noEvasion, ask: true }));
    const faces = [5, 5, 5, 5, 5, 5, 5, 5, 1];
    expect(await host.status('Ana', 'answer', { answer: { faces, wildOne: 'count' } })).toBe(403);
    unwrap(await host.post('Ana', 'answer', { answer: faces }));
    expect(host.table.view.waiting).toEqual({ for: 'answer', seats: [GM] });
  });

  test('a ship on autopilot answers, acts once the round has begun, and does not redo what was undone', async () => {
    const host = await seeded();
    const piloted = () => eventsOf(host, 'order-given').filter(({ by }) => by === 'autopilot');
    expect(await host.status('Ana', 'autopilot', { ship: 'corvette' })).toBe(403);
    unwrap(await host.post('Ben', 'autopilot', { ship: 'corvette' }));
    unwrap(await host.post('Ana', 'standing', { choices: { evade: false } }));
    await pass(1000);
    expect(piloted()).toEqual([]);

    unwrap(await host.post('Ana', 'order', { order: shot({ guns: 1 }) }));
    await pass(1000);
    expect(piloted().map(({ data }) => data.order.do)).toContain('fire');
    const given = piloted().length;
    unwrap(await host.post(GM, 'order', { order: 'undo' }));
    await pass(1000);
    expect([piloted().length, host.table.view.trouble, audit(host).ok]).toEqual([
      given,
      null,
      true,
    ]);
  });
});

test('the host ends a round only once the ships on autopilot have had their turn', async () => {
  const host = await TestHost.of();
  await host.join('Ben');
  unwrap(await host.post('Ben', 'autopilot', { ship: 'corvette' }));
  unwrap(await host.post('Ana', 'standing', { choices: { evade: false } }));
  unwrap(await host.post(GM, 'order', { order: END_ROUND }));
  await pass(2000);
  const orders = eventsOf(host, 'order-given').map(({ by, data }) => `${by} ${data.order.do}`);
  expect(orders).toContain('autopilot fire');
  expect([orders.at(-1), host.timeline.fold.battle.round]).toEqual([`${GM} end-round`, 2]);
  expect(audit(host)).toMatchObject({ ok: true, cuts: { uncut: 0 } });
});

test('an amendment that brings up a choice waits for it, and then for the dice that it promised', async () => {
  const host = await TestHost.of({ ...DUEL, options: { wildOne: 'ask' } });
  unwrap(await host.post(GM, 'order', { order: shot({ evade: false, rolls: BOOK_ROLLS }) }));
  const rolls = { damage: [5, 4, 6, 3, 4, 1], resistance: { total: 12 } };
  const order = { do: 'amend', seq: 1, set: { rolls }, why: 'misread' };
  const waiting = async (...request) => unwrap(await host.post(...request)).table.waiting;

  expect(await waiting(GM, 'order', { order })).toEqual({ for: 'answer', seats: [GM] });
  expect(eventsOf(host, 'choice-made').map(({ data }) => data.name)).not.toContain('wildOne');
  expect(await waiting(GM, 'answer', { answer: 'count' })).toEqual({
    for: 'answer',
    seats: ['Ben'],
  });
  expect(await waiting('Ben', 'answer', { answer: { total: 12 } })).toBeNull();
  expect(audit(host).ok).toBe(true);
});
