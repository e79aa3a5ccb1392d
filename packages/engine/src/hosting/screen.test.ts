import { describe, expect, test } from 'vitest';
import { DUEL, duel, shot } from '../../test';
import { CutTable } from '../../test/cut-table';
import { TestHost } from '../../test/test-host';
import {
  audit,
  formatLog,
  GAME_MASTER as GM,
  keepReserves,
  readBattleFile,
  runBattle,
  sidesSeenBy,
  tellPassage,
  unwrap,
} from '..';

describe('common.screen', () => {
  const seenBy = async (host, name) => {
    const { seat, table } = await new Promise((resolve) =>
      host.table.poll$(name, { after: -2, wait: 25 }).subscribe(resolve),
    );
    return sidesSeenBy(host.timeline, seat, table);
  };
  const everyone = (host) => Promise.all([GM, 'Ana', null].map((name) => seenBy(host, name)));
  const [ALL, REBEL] = [undefined, [DUEL.ships[0].side]];

  test('it is up until the game master lowers it or the battle ends', async () => {
    const host = await TestHost.of(DUEL, { Ana: ['cruiser'] });
    expect(await everyone(host)).toEqual([ALL, REBEL, REBEL]);
    expect(await host.status('Ana', 'settings', { screen: false })).toBe(403);
    await host.post(GM, 'settings', { screen: false });
    await host.post(GM, 'settings', { uncutAfter: 5 });
    expect(await everyone(await host.restart())).toEqual([ALL, ALL, ALL]);
    await host.post(GM, 'settings', { screen: true });
    await host.post(GM, 'order', { order: 'end-battle' });
    expect(await everyone(host)).toEqual([ALL, ALL, ALL]);
  });

  test('where players face each other, a watcher is shown neither’s sheets', async () => {
    expect(await everyone(await TestHost.of())).toEqual([ALL, REBEL, []]);
  });

  test('it tells an order as that side’s export does', () => {
    const { timeline } = duel().when(shot());
    const told = (side) => tellPassage(timeline, 1, { side }).text;
    expect(told(REBEL)).toBe(told(REBEL[0]));
    expect(told(REBEL)).not.toBe(told(ALL));
  });
});

describe('common.join: reserves', () => {
  const ambusher = { ...DUEL.ships[1], id: 'lurker', name: 'Lurker', reserve: true };
  const file = { ...DUEL, ships: [...DUEL.ships, ambusher] };
  const JOIN = { do: 'join', ship: 'lurker' };
  const problemIn = (raw) => readBattleFile(raw).problems[0];

  test('one is in no log and no reply to a seat until the game master brings it in', async () => {
    const host = await TestHost.of(file);
    await keepReserves(host.secrets, host.timeline, unwrap(readBattleFile(file)).reserves);
    await host.restart();
    const replyTo = async (name) => JSON.stringify(await host.post(name, 'standing', {}));
    const refusalOf = async (ship) => host.post('Ana', 'order', { order: { do: 'join', ship } });
    expect(host.store.text + (await replyTo('Ana'))).not.toMatch(/lurker/i);
    expect(await refusalOf('lurker')).toEqual(
      JSON.parse(JSON.stringify(await refusalOf('nobody')).replace('nobody', 'lurker')),
    );
    expect(await replyTo(GM)).toContain('"reserves":[{"id":"lurker","name":"Lurker"');

    const { seat } = unwrap(await host.post(GM, 'order', { order: JOIN }));
    expect([seat.ships.at(-1), seat.reserves, audit(host).ok]).toEqual(['lurker', [], true]);
    expect(await host.status(GM, 'order', { order: JOIN })).toBe(400);
    await host.post(GM, 'order', { order: 'undo' });
    expect(host.battle.reserves).toMatchObject([{ id: 'lurker' }]);
  });

  test('a battle file’s own orders can bring one in, and the log begins as if it had none', () => {
    const run = (raw) => unwrap(runBattle(unwrap(readBattleFile(raw)), { seed: 's' })).timeline;
    const played = run({ ...file, orders: [JOIN] });
    expect(formatLog(played.events.slice(0, 1))).toBe(formatLog(run(DUEL).events));
    expect(played.fold.battle.ships.map(({ id }) => id)).toContain('lurker');
  });

  test('where they were not kept, a join says where they are', () => {
    expect(new CutTable(file).decide({ kind: 'order', order: JOIN }).problems[0].message).toMatch(
      /no ship "lurker" is in reserve here\. Reserves are kept with the dice’s secret/,
    );
  });

  test('a file is refused if its flag is unclear, nothing is left, or a goal would give one away', () => {
    expect(problemIn({ ...DUEL, ships: [{ ...ambusher, reserve: 'later' }] }).path).toEqual([
      'ships',
      0,
      'reserve',
    ]);
    expect(problemIn({ ...DUEL, ships: [ambusher] }).message).toMatch(/every ship is in reserve/);
    const goals = { [DUEL.ships[0].side]: { destroy: ['lurker'] } };
    expect(problemIn({ ...file, goals }).message).toMatch(/would give a reserve away/);
  });
});
