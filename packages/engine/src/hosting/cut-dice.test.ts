import { describe, expect, test } from 'vitest';
import { DUEL, duel, SECRET, sha256, shot, verifiedRolls } from '../../test';
import { pass, storesOf, TestHost } from '../../test/test-host';
import {
  audit,
  awaited,
  exportBattle,
  fork,
  formatLog,
  GAME_MASTER as GM,
  openText,
  pendingAt,
  refuseAs,
  tellPassage,
  unwrap,
} from '..';

const thrice = (kind) => [kind, kind, kind];
/** Three engine rolls: the attack, the damage and the resistance. */
const withAShot = (table) => table.when(shot({ guns: 1, adjust: { attack: '+9D' } }));
const hosting = (table) => TestHost.of(DUEL, undefined, table);

describe('hosting a log moves it to cut dice', () => {
  test.each([
    ['seeded', undefined],
    ['sealed', SECRET],
  ])('a %s one, whose earlier rolls still verify', async (kind, secret) => {
    const table = withAShot(duel({}, { secret }));
    const { length } = table.timeline;
    const host = await hosting(table);
    const ben = await host.join('Ben');
    unwrap(await host.post(GM, 'order', { order: 'initiative' }));
    await pass(1000);

    const { timeline } = host;
    const moved = length + (secret ? 1 : 0);
    expect(timeline.events[length].type).toBe(secret ? 'dice-revealed' : 'chain-committed');
    expect(verifiedRolls(timeline.events)).toEqual([...thrice(kind), 'cut', 'cut']);
    expect(audit(host)).toMatchObject({
      ok: true,
      cutFrom: moved,
      rolls: { verified: 5 },
      cuts: { by: { Ben: 2 } },
    });
    expect(tellPassage(timeline, moved).text).toContain('From here on the dice are cut.');
    expect([ben.status.alarm, ben.stores.copy.text]).toEqual([null, host.store.text]);
    const linked = unwrap(openText(unwrap(exportBattle(host, 'link')).text));
    expect(formatLog(linked.timeline.events)).toBe(host.store.text);
  });

  test('a seeded one at once, though an order is under way', async () => {
    const table = duel();
    table.take(table.decide({ kind: 'order', order: shot({ evade: false }), ask: true }));
    const host = await hosting(table);
    await host.join('Ben');
    expect([verifiedRolls(host.timeline.events), audit(host).ok]).toEqual([thrice('cut'), true]);
  });

  test('a fork, whose devices do not use again the links that its parent published', async () => {
    const parent = await TestHost.of();
    const ben = await parent.join('Ben');
    ben.close();
    const timeline = unwrap(fork(parent.timeline, parent.timeline.length - 1, { seed: 'what if' }));
    const host = await hosting({ timeline });
    const again = await host.join('Ben', { ...ben.stores, copy: storesOf('Ben').copy });
    unwrap(await host.post(GM, 'order', { order: 'initiative' }));
    await pass(1000);
    expect(again.status.chain).not.toBe(ben.status.chain);
    expect([verifiedRolls(host.timeline.events), audit(host).ok]).toEqual([['cut', 'cut'], true]);
  });
});

test('the new dice of an amendment are cut, by a phone that joins only then', async () => {
  const host = await hosting(withAShot(duel()).when('end-round'));
  await pass();
  const set = { adjust: { attack: '+9D', damage: '+1D' } };
  unwrap(await host.post(GM, 'order', { order: { do: 'amend', seq: 1, set, why: 'a slip' } }));
  expect(host.table.view.waiting).toEqual({ for: 'device' });
  const ben = await host.join('Ben');
  expect([pendingAt(host.timeline), host.timeline.fold.battle.round]).toEqual([null, 2]);
  expect(verifiedRolls(host.timeline.events)).toEqual([...thrice('seeded'), 'cut']);
  expect([audit(host).faults, ben.status.alarm]).toEqual([[], null]);
  const linked = unwrap(openText(unwrap(exportBattle(host, 'link')).text));
  expect(formatLog(linked.timeline.events)).toBe(host.store.text);
});

test('a device that cuts and has no time to poll is shown as there', async () => {
  const host = await TestHost.of();
  const ben = await host.device('Ben');
  unwrap(await host.post(GM, 'order', { order: shot({ evade: true, adjust: { attack: '+9D' } }) }));
  ben.leave();
  for (let rolls = 0; rolls < 3; rolls++) {
    // The evasion and the attack are calls for a roll.
    if (rolls < 2) unwrap(await host.post(GM, 'answer', { answer: 'engine' }));
    await pass(1500);
    unwrap(await ben.cut());
  }
  expect(host.table.view).toMatchObject({
    waiting: { for: 'cut' },
    seats: [{}, { connected: true }],
  });
});

test('when the disk fills during a cut every seat is told so, and the roll goes on once there is room', async () => {
  const host = await TestHost.of();
  const [ana] = [await host.join('Ana'), await host.join('Ben')];
  const { store } = host;
  store.append = (head, change) =>
    change.lines.includes('dice-rolled')
      ? refuseAs('unavailable', 'the disk is full')
      : Object.getPrototypeOf(store).append.call(store, head, change);
  await host.anaFires({ guns: 1 });
  await pass(2000);
  expect(awaited(ana.status).who).toBe('the host, which is stuck: the disk is full');
  delete store.append;
  await pass(4000);
  expect([pendingAt(host.timeline), ana.status.table.trouble]).toEqual([null, null]);
});

test('a phone that joins while a cut is waited for takes over, once that cut is overdue', async () => {
  const host = await TestHost.of();
  const asleep = await host.device('Ben');
  await host.anaFires({ guns: 1 });
  asleep.leave();
  await host.join('Ana');
  expect(pendingAt(host.timeline).cut.seat).toBe('Ben');
  await pass(6000);
  expect(pendingAt(host.timeline)).toBeNull();
  expect(audit(host)).toMatchObject({ ok: true, cuts: { uncut: 0, unused: 1 } });
});

describe('a device says what it cannot do', () => {
  test('when its seat has had 25 devices', async () => {
    const host = await TestHost.of();
    for (let n = 0; n < 25; n++) unwrap(await host.post('Ben', 'chain', { link: sha256(`${n}`) }));
    expect((await host.join('Ben')).status.trouble).toMatch(/has had 25 devices.*another name/);
  });

  test('when its storage is cleared, both while it is open and when it is opened again', async () => {
    const host = await TestHost.of();
    const ben = await host.join('Ben');
    ben.stores.copy.text = '';
    await host.post(GM, 'order', { order: { do: 'note', text: 'news' } });
    await pass(1000);
    expect(ben.status.trouble).toMatch(/storage was cleared.*open your link again/);
    ben.close();
    const { notices } = (await host.join('Ben', storesOf('wiped'))).status;
    expect(notices[0].message).toMatch(/has lost what it stored.*compare receipts/);
  });
});
