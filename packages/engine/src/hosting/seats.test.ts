import { describe, expect, test } from 'vitest';
import { CREW, forcePoint, freighter, take } from '../../test/d6-crew';
import { blue, check, CRAFT, fire, red, ship } from '../../test/d6-duel';
import { pass, TestHost } from '../../test/test-host';
import { dogfight, launch, LOCK, vessel } from '../../test/vessels';
import {
  audit,
  checkAllowed,
  defaultSeats,
  formFor,
  GAME_MASTER as GM,
  menuFor,
  pendingAt,
  takeBackFor,
  unwrap,
} from '..';
import { seatView, TableSettings } from './seats';

const PLAYERS = { ...CREW, pell: { ...CREW.pell, player: 'Ben' } };
const battleWith = (crew) => ({
  rules: 'd6-capital',
  ships: [ship('red', freighter({}, crew)), ship('blue', { ...CRAFT, side: 'Empire' })],
});
const SEATS = { Ana: ['red/ilsa'], Ben: ['red/pell'] };
const aboard = (seats = SEATS, crew = PLAYERS) => TestHost.of(battleWith(crew), seats);

const seatOf = (host, name) => seatView(host.timeline, host.settings, name);
const refusal = (host, name, order) =>
  checkAllowed(host.timeline, seatOf(host, name), order).problems?.[0].message;
const whoMay = (host, order) =>
  host.settings.seats.map(({ name }) => name).filter((name) => !refusal(host, name, order));
const give = async (host, name, order, more = {}) =>
  unwrap(await host.post(name, 'order', { order, ...more }));
const answer = async (host, name, answer) => unwrap(await host.post(name, 'answer', { answer }));
const asked = (host) => [pendingAt(host.timeline).name, ...host.table.view.waiting.seats];
const SHOT = fire();
const SHIELDS = red('set-shields', { arcs: { front: '2D' } });
const atRed = blue('fire', { weapon: 'guns', target: 'red', range: 'short' });

describe('common.seats: a seat for each person', () => {
  test('each player that the battle names gets their characters', async () => {
    const host = await aboard({}, { ...PLAYERS, mott: { ...CREW.mott, player: 'ana' } });
    expect(defaultSeats(host.timeline)).toEqual([
      { name: 'Ana', what: ['red/ilsa', 'red/mott'] },
      { name: 'Ben', what: ['red/pell'] },
    ]);
    expect(unwrap(await host.table.setSeat('Cy', ['Dorn', 'Red / Mott'])).characters).toEqual([
      { ship: 'red', person: 'dorn' },
      { ship: 'red', person: 'mott' },
    ]);
    expect((await host.table.setSeat('Cy', ['blue/dorn'])).ok).toBe(false);
  });

  test('a station’s orders are its character’s, and follow them to another station', async () => {
    const host = await aboard();
    expect([SHOT, red('evade')].map((order) => whoMay(host, order))).toEqual([['Ben'], ['Ana']]);
    expect(refusal(host, 'Ana', SHOT)).toBe('this order is for Pell, who is not your character');
    await give(host, 'Ben', take('pell', 'pilot'));
    await give(host, GM, { do: 'end-round' });
    expect([SHOT, red('evade')].map((order) => whoMay(host, order))).toEqual([['Ana'], ['Ben']]);
  });

  test('nobody acts, spends or finishes for another seat’s character', async () => {
    const host = await aboard({ ...SEATS, Cy: ['red'] });
    const pells = [
      forcePoint('pell'),
      take('pell', 'engineer'),
      check({ skill: 'gunnery', officer: 'pell' }),
      red('done', { officer: 'pell' }),
      fire({ characterPoints: { attack: 1 } }),
    ];
    expect(pells.map((order) => whoMay(host, order))).toEqual(pells.map(() => ['Ben']));
    expect(whoMay(host, red('done'))).toEqual([]);
  });

  test('a ship waits for a character who has a seat, though they name no player', async () => {
    const host = await aboard({ ...SEATS, Cy: ['red/mott'] });
    await give(host, 'Ana', red('done', { officer: 'ilsa' }));
    await give(host, 'Ben', red('done', { officer: 'pell' }));
    expect(host.table.view.yetToAct).toEqual(['red', 'blue']);
    await give(host, 'Cy', red('done', { officer: 'mott' }));
    expect([host.table.view.yetToAct, audit(host).ok]).toEqual([['blue'], true]);
  });

  const spare = { ...PLAYERS, kit: { skills: { repair: '2D' }, station: null } };
  test.each([
    ['the seat with the whole ship', { ...SEATS, Cy: ['Rebel'] }, PLAYERS, ['Cy']],
    ['a character with no station', { ...SEATS, Cy: ['red/kit'] }, spare, ['Cy']],
    ['else the pilot', SEATS, PLAYERS, ['Ana']],
    ['else the game master', { Ben: SEATS.Ben }, PLAYERS, []],
  ])('a station that no seat holds is worked by %s', async (_, seats, crew, names) => {
    expect(whoMay(await aboard(seats, crew), SHIELDS)).toEqual(names);
  });

  test('the pilot is asked to evade, and the gunner for their points and their damage', async () => {
    const host = await aboard();
    await give(host, GM, atRed, { ask: true });
    expect(asked(host)).toEqual(['evade', 'Ana']);
    expect(await host.status('Ben', 'answer', { answer: 'no' })).toBe(403);
    await give(host, GM, { do: 'undo' });

    await host.post('Ben', 'standing', { rolls: 'ask' });
    await give(host, 'Ben', SHOT);
    await answer(host, GM, 'no');
    await answer(host, 'Ben', { total: 30 });
    expect(asked(host)).toEqual(['characterPoints', 'Ben']);
    expect(await host.status('Ana', 'answer', { answer: 1 })).toBe(403);
    await answer(host, 'Ben', 0);
    expect(asked(host)).toEqual(['damage', 'Ben']);
  });

  test('a menu offers only the seat’s own orders, in its character’s name', async () => {
    const host = await aboard();
    const menu = (name) => menuFor(host.timeline, 'red', seatOf(host, name));
    const bens = menu('Ben');
    expect(bens.map((item) => item.do).sort()).toEqual(
      ['check', 'declare', 'done', 'fire', 'force-point', 'take-station'].sort(),
    );
    expect(menu('Ana').map((item) => item.do)).not.toContain('fire');
    const formOf = (name) =>
      formFor(host.timeline, bens.find((item) => item.do === name).values, seatOf(host, 'Ben'));
    expect(formOf('done')).toMatchObject({ ready: true, value: { officer: 'pell' } });
    const who = formOf('take-station').fields.find(({ key }) => key === 'officer');
    expect(who.choices().map(({ value }) => value)).toEqual(['pell']);
  });

  test('a player can leave their own station to the autopilot, and no one else’s', async () => {
    const host = await aboard();
    const status = (name, body) => host.status(name, 'autopilot', { ship: 'red', ...body });
    expect(await status('Ana', {})).toBe(403);
    expect(await status('Ben', { person: 'ilsa' })).toBe(403);
    expect(await status('Ana', { person: 'ilsa' })).toBe(200);
    await give(host, GM, atRed, { ask: true });
    expect(host.timeline.events.find(({ type }) => type === 'choice-made').by).toBe('autopilot');
  });

  test('seats that were saved before characters, the screen and take-backs are read', () => {
    const standing = { rolls: 'engine', offers: 'skip', choices: {} };
    const seats = [{ name: 'Ana', what: ['Rebel'], standing }];
    const old = { seats, standing, autopilot: ['blue'], uncutAfter: null };
    expect(TableSettings.parse(old)).toEqual({ ...old, screen: true, asides: [], takeBacks: [] });
  });
});

describe('common.seats: in d10', () => {
  const crew = vessel('').crew.map((member) => ({ ...member, effort: 3, actions: 2 }));
  const file = { rules: 'd10-dogfight', ships: ['a', 'b'].map((id) => vessel(id, { crew })) };
  const seats = { Ana: ['a/pilot'], Ben: ['a/mate'], Cy: ['b/pilot'], Di: ['b/mate'] };

  test('an order is its crew member’s, and moving and launching are the pilot’s', async () => {
    const host = await TestHost.of(file, seats);
    await give(host, GM, LOCK);
    const move = { do: 'move', ship: 'a', to: { x: 1, y: 0 } };
    const orders = [dogfight({ crew: 'mate' }), dogfight(), move, launch()];
    expect(orders.map((order) => whoMay(host, order))).toEqual([
      ['Ben'],
      ['Ana'],
      ['Ana'],
      ['Ana'],
    ]);
  });

  test('by default the defending pilot is offered effort, and the attacker is not', async () => {
    const host = await TestHost.of(file, seats);
    const device = await host.device('Di');
    await give(host, 'Ben', dogfight({ crew: 'mate' }));
    const offered = [];
    while (pendingAt(host.timeline)) {
      const { for: what, seats } = host.table.view.waiting;
      if (what === 'cut') unwrap(await device.cut());
      else {
        offered.push([...asked(host), pendingAt(host.timeline).offer?.name]);
        await answer(host, seats[0], 'engine');
      }
    }
    expect(offered).toEqual([['defence', 'Cy', 'effort']]);
  });
});

test('common.seats: the game master’s order for a player’s ship is a call for a roll', async () => {
  const host = await aboard();
  const device = await host.device('Ana');
  await give(host, GM, check({ skill: 'gunnery', officer: 'pell', difficulty: 15 }));
  expect(host.table.view.waiting).toEqual({ for: 'answer', seats: ['Ben'], called: true });
  await answer(host, 'Ben', 'engine');
  unwrap(await device.cut());
  if (pendingAt(host.timeline).name === 'wildOne') await answer(host, GM, 'engine');
  expect(asked(host)).toEqual(['characterPoints', 'Ben']);
});

describe('common.seats: taking back', () => {
  const UNDO = { do: 'undo' };
  const standing = (host) => host.timeline.fold.earlier?.seq;

  test('a player undoes their own latest order, until someone else has answered it', async () => {
    const host = await aboard();
    await give(host, 'Ben', SHOT);
    expect([whoMay(host, UNDO), whoMay(host, { ...UNDO, count: 1 })]).toEqual([['Ben'], []]);
    await give(host, 'Ben', UNDO);
    expect(standing(host)).toBeUndefined();
    await give(host, 'Ben', SHOT);
    await answer(host, GM, 'no');
    expect(refusal(host, 'Ben', UNDO)).toMatch(/ask the game master/);
  });

  test('or until its dice are rolled, and then the game master grants it or not', async () => {
    const host = await aboard();
    await give(host, 'Ana', red('evade', { rolls: { evasion: 20 } }));
    const seq = standing(host);
    expect(takeBackFor(host.timeline, { name: 'Ana' })).toEqual({ seq, free: false });
    expect(await host.status('Ben', 'take-back', { seq })).toBe(403);
    await host.post('Ana', 'take-back', { seq });
    expect(await host.status('Ana', 'grant', { seq, granted: true })).toBe(403);
    await host.post(GM, 'grant', { seq, granted: false });
    expect([host.table.view.takeBacks, standing(host)]).toEqual([[], seq]);

    await host.post('Ana', 'take-back', { seq });
    await host.restart();
    expect(host.table.view.takeBacks).toEqual([{ seat: 'Ana', seq }]);
    const tap = () => host.status(GM, 'grant', { seq, granted: true });
    expect(await Promise.all([tap(), tap()])).toEqual([200, 400]);
    expect([host.table.view.takeBacks, standing(host)]).toEqual([[], undefined]);
  });

  test('granting an earlier order leaves the later ones standing', async () => {
    const host = await aboard();
    await give(host, 'Ben', forcePoint('pell'));
    const seq = standing(host);
    await give(host, 'Ana', red('done', { officer: 'ilsa' }));
    await host.post('Ben', 'take-back', { seq });
    unwrap(await host.post(GM, 'grant', { seq, granted: true }));
    const { ships, done } = host.timeline.fold.battle;
    expect([ships[0].officers.pell.forcePoints, done.length]).toEqual([2, 1]);
    expect(audit(host).ok).toBe(true);
  });
});

test('a note and a dispute made while a question waits follow that order, once, through a restart', async () => {
  const host = await aboard();
  const ben = await host.join('Ben');
  await give(host, GM, atRed, { ask: true });
  await pass(300);
  const [note, dispute] = [
    { do: 'note', text: 'Dive!' },
    { do: 'dispute', seq: host.timeline.length - 1, text: 'That was long range' },
  ];
  for (const order of [note, note, dispute]) unwrap(await ben.order(order));
  expect((await ben.order({ ...dispute, seq: 99 })).ok).toBe(false);
  await host.restart();
  expect(host.table.view.asides).toMatchObject([{ by: 'Ben', order: note }, { order: dispute }]);

  await give(host, GM, { do: 'undo' });
  ben.wake();
  await pass(1000);
  expect(ben.live.timeline.events.slice(-3).map(({ type, by }) => `${type} ${by}`)).toEqual([
    'order-retracted Game master',
    'order-given Ben',
    'dispute-raised Ben',
  ]);
  expect([host.table.view.asides, ben.status.notices]).toEqual([[], []]);
});
