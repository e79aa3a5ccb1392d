import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { fixture, gameFrom } from '.';
import {
  formFor,
  GAMES,
  headlineOf,
  loadGame,
  menuFor,
  previewOrder,
  readLog,
  shipForm,
  unwrap,
  versionsUpTo,
} from '../src';
import { gameMadeBy } from '../src/kit/game-file';
import { Battle } from '../src/public';

const source = (name) => fixture(`games/${name}.js`);
const load = async (name) => unwrap(await loadGame(source(name), `${name}.js`));
const [skirmish, house] = await Promise.all([load('skirmish'), load('house-rules')]);
const games = [skirmish, house];
const run = (name) => unwrap(Battle.run(fixture(`games/${name}.yaml`), { games }));
const start = (name) => unwrap(Battle.start(fixture(`games/${name}.yaml`), { seed: 's', games }));
const timelineOf = (battle, known = games) =>
  unwrap(readLog(battle.log, [...known, ...GAMES])).timeline;
const why = (result) =>
  result.ok ? 'accepted' : result.problems.map(({ message }) => message).join('\n');
const story = (battle, selection) => unwrap(battle.story(selection)).map(({ text }) => text);
const rollsNamed = (battle, name) =>
  battle.events
    .filter(({ type, data }) => type === 'dice-rolled' && data.name === name)
    .map(({ data }) => data);

const FIRE = { do: 'fire', ship: 'wasp', target: 'warden' };

describe('a game from a file', () => {
  test('has goals, captures and turns without a word about them', () => {
    const battle = start('skirmish');
    const { wasp, warden } = battle.state.ships;
    const set = { [wasp.side]: { capture: ['warden'] }, [warden.side]: { escape: ['warden'] } };
    const disable = { do: 'ruling', ship: 'warden', set: { status: 'disabled' }, why: 'ion' };
    for (const order of [{ do: 'goals', set }, disable, 'end-round', { do: 'done', ship: 'wasp' }])
      unwrap(battle.order(order));
    expect(battle.state.verdict).toBeNull();
    unwrap(battle.order('end-round'));
    expect(battle.state.verdict).toEqual({ winner: wasp.side, why: 'Warden is captured.' });
  });

  test('plays by its own rules, and is told in plain words', () => {
    const battle = start('skirmish');
    unwrap(battle.order({ ...FIRE, mode: 'burst', rolls: { attack: '4 3', damage: '5 2' } }));
    // 26 less 5 + 2, for a burst's 3 heat.
    expect([battle.state.ships.warden.hull, battle.state.ships.wasp.heat]).toEqual([19, 3]);
    expect(story(battle).at(-1)).toBe(
      'Wasp fires on Warden (mode burst). Attack 2d6+2: 9 against difficulty 7, a success. Wasp rolls for damage, 2d6: 7. Warden: hull 26 → 19. Wasp: heat 0 → 3.',
    );
    expect(headlineOf(timelineOf(battle), 1)).toMatchObject({
      tone: 'hit',
      result: 'hit, hull 26 → 19, Wasp heat 0 → 3',
    });
    expect(story(battle, { side: 'Raiders' }).at(-1)).not.toContain('19');
    expect(battle.report().ships.find(({ id }) => id === 'wasp')).toMatchObject({ hits: 1 });
  });

  test('a ship has one order of each kind a round, and a rule can refuse', () => {
    const battle = start('skirmish');
    unwrap(battle.order({ ...FIRE, mode: 'burst' }));
    expect(why(battle.order(FIRE))).toBe('Wasp has already used its action in this round');
    unwrap(battle.order({ do: 'brace', ship: 'wasp' }));
    unwrap(battle.order('end-round'));
    // 3 and 1, less 1 for the round.
    expect(battle.state.ships.wasp).toMatchObject({ heat: 3, braced: false });
    expect(why(battle.order({ ...FIRE, mode: 'burst' }))).toBe('the guns of Wasp would overheat');
    expect(why(battle.order({ ...FIRE, target: 'gnat' }))).toBe('Gnat is not an enemy of Wasp');
  });

  test('rulings set and add, and health decides who is destroyed', () => {
    const battle = start('skirmish');
    const rule = (change) =>
      unwrap(battle.order({ do: 'ruling', ship: 'gnat', why: 'w', ...change }));
    rule({ add: { hull: -9 } });
    expect(battle.state.ships.gnat).toMatchObject({ hull: 0, status: 'destroyed' });
    rule({ set: { hull: 2 } });
    expect(battle.state.ships.gnat).toMatchObject({ hull: 2, status: 'active' });
    expect(unwrap(battle.export('ships')).text).toMatch(/start: \{ ?hull: 2 ?\}/);
  });

  test('forms and odds come from its schemas and its first roll', () => {
    const timeline = timelineOf(start('skirmish'));
    const legal = menuFor(timeline, 'wasp').filter(({ whyNot }) => !whyNot);
    expect(legal.map((item) => item.do)).toEqual(['fire', 'brace', 'ruling', 'done', 'withdraw']);
    const form = formFor(timeline, { do: 'fire', ship: 'wasp' });
    expect([form.ready, form.value.target]).toEqual([true, 'warden']);
    expect(form.fields.find(({ key }) => key === 'mode').options.map(({ value }) => value)).toEqual(
      ['single', 'burst'],
    );
    // 2d6+2 misses 7 only on 2, 3 or 4: 6 throws of 36.
    expect(unwrap(previewOrder(timeline, FIRE)).hit).toBeCloseTo(30 / 36);
  });
});

describe('house rules', () => {
  test('change one rule, add an order, and leave the rest', () => {
    const battle = run('house-rules');
    const extra = rollsNamed(battle, 'damage').map(({ parts }) =>
      parts.filter(({ part }) => part === 'adjust').map(({ dice }) => dice),
    );
    expect(extra).toEqual([[1], []]);
    expect(battle.state.ships.merlin).toMatchObject({ ion: 0, purged: true });
    expect(why(battle.order({ do: 'purge', ship: 'merlin' }))).toBe(
      'Merlin has already purged its circuits',
    );
  });

  test('stay on the version that they began on, when a newer one comes', async () => {
    const [first] = versionsUpTo(GAMES[0]);
    const { default: make } = await import('../../../fixtures/games/house-rules.js');
    const then = unwrap(gameMadeBy(make, source('house-rules'), 'house-rules.js', [first]));
    const { log } = unwrap(Battle.run(fixture('games/house-rules.yaml'), { games: [then] }));
    const now = unwrap(Battle.open(log, { games }));
    expect(now.events[0].data.game.extends).toEqual({ rules: 'd6-capital', rulesVersion: 1 });
    expect(why(now.order({ do: 'plot', ship: 'merlin' }))).toContain('no order "plot"');
    expect(unwrap(now.audit())).toMatchObject({ ok: true, rulesChecked: true });

    const { text } = unwrap(now.export('yaml'));
    const again = unwrap(Battle.run(text, { seed: 'other', games }));
    expect(again.events[0].data.game.extends).toEqual({ rules: 'd6-capital', rulesVersion: 1 });
    const unknown = text.replace('baseVersion: 1', 'baseVersion: 99');
    expect(why(Battle.run(unknown, { seed: 'other', games }))).toMatch(
      /baseVersion: expected at most/,
    );
  });
});

describe.each([
  ['skirmish', 'skirmish'],
  ['house-rules', 'our-table'],
])('a log of %s', (name, id) => {
  const battle = run(name);
  unwrap(battle.auto({ rounds: 1 }));

  test('names its file by hash, audits clean, and runs again from its export', () => {
    const sha256 = createHash('sha256').update(source(name)).digest('hex');
    expect(battle.events[0].data).toMatchObject({
      format: 3,
      rules: id,
      rulesVersion: 1,
      game: { sha256 },
    });
    expect(unwrap(battle.audit())).toMatchObject({ ok: true, rulesChecked: true });
    const again = unwrap(Battle.run(unwrap(battle.export('yaml')).text, { seed: 'other', games }));
    expect(again.state.ships).toEqual(battle.state.ships);
  });

  test('replays without the file, from a link too, and is not played on', async () => {
    const without = unwrap(Battle.open(unwrap(battle.export('link')).text));
    expect(without.log).toBe(battle.log);
    expect(battle.state).toMatchObject(without.state);
    expect(story(without)).toHaveLength(story(battle).length);
    expect(story(without).filter((text) => !text)).toEqual([]);
    expect(unwrap(without.audit())).toMatchObject({ ok: true, rulesChecked: false });
    const refused = [
      without.order('end-round'),
      without.auto(),
      without.fork(1, 's'),
      without.export('yaml'),
      await without.simulate(),
    ];
    for (const result of refused) expect(why(result)).toContain(`rules of "${id}", version 1`);
  });

  test('without the file, an edited die is still a fault', () => {
    const edited = battle.log.replace(
      /"faces":\[(\d)/,
      (_, face) => `"faces":[${face === '1' ? 2 : 1}`,
    );
    const { faults } = unwrap(unwrap(Battle.open(edited)).audit());
    expect(faults.map(({ check }) => check)).toEqual(expect.arrayContaining(['chain', 'dice']));
  });

  test('is refused with any other file of that game', async () => {
    const other = unwrap(await loadGame(`${source(name)}\n`, 'other.js'));
    expect(why(Battle.open(battle.log, { games: [other] }))).toContain(
      'other.js is not the file that this battle is played with',
    );
  });

  test('is played to an end by the autopilot', async () => {
    const { sides } = unwrap(await start(name).simulate({ runs: 10 }));
    expect(Object.values(sides).reduce((sum, { wins }) => sum + wins, 0)).toBeGreaterThan(0.7);
  });
});

describe('a faulty file is named, with its member', () => {
  test.each([
    ['export default (', 'bad.js: it could not be loaded: SyntaxError'],
    ['throw new Error("no")', 'bad.js: it could not be loaded: Error: no'],
    ['export const game = 1', 'bad.js: default export: expected a function'],
    [
      'export default () => { throw new Error("no") }',
      'bad.js: default export: it threw Error: no',
    ],
    [
      'export default () => ({ id: "x" })',
      'bad.js: default export: it must return what defineGame',
    ],
    ['export default (k) => k.defineGame({ id: "x", version: 1 })', 'bad.js: orders'],
    [
      'export default (k) => k.defineGame({ id: "d6-capital", version: 1, orders: {} })',
      'bad.js: id',
    ],
    [
      'export default (k) => k.defineGame({ id: "x", version: 1, orders: { go: { play() {} } } })',
      'bad.js: orders.go.play: expected a generator',
    ],
    [
      'export default (k) => k.defineGame({ id: "x", version: 1, health: "hp", orders: {} })',
      'bad.js: health',
    ],
    [
      'export default (k) => k.extend(k.games.chess, { id: "x", version: 1, orders: {} })',
      'bad.js: extend',
    ],
  ])('%s', async (text, message) => {
    expect(why(await loadGame(text, 'bad.js'))).toContain(message);
  });

  function battleWith(order) {
    const make = (kit) =>
      kit.defineGame({
        id: 'x',
        version: 1,
        sheet: kit.z.object({ fuel: kit.z.int().default(1) }),
        orders: { go: { rolls: ['r'], ...order(kit) } },
      });
    const file = 'rules: x\nships: [{id: a}, {id: b}]';
    return unwrap(Battle.start(file, { seed: 's', games: [unwrap(gameFrom(make, '', 'bad.js'))] }));
  }

  test.each([
    [
      'it threw TypeError',
      ({ roll }) =>
        function* ({ ship }) {
          (yield* roll('r', ship, 'd6')).no.such();
        },
    ],
    [
      'write "yield*"',
      ({ change }) =>
        function* ({ ship }) {
          change(ship, { fuel: 0 });
          yield* [];
        },
    ],
    [
      'list "other" in its "rolls"',
      ({ roll }) =>
        function* ({ ship }) {
          yield* roll('other', ship, 'd6');
        },
    ],
    [
      'the r roll: a pool looks like',
      ({ roll }) =>
        function* ({ ship }) {
          yield* roll('r', ship, 'many');
        },
    ],
    [
      'change: now.fuel',
      ({ change }) =>
        function* ({ ship }) {
          yield* change(ship, { fuel: ship.fule - 1 });
        },
    ],
    [
      'it must refuse before its first roll',
      ({ roll, refuse }) =>
        function* ({ ship }) {
          yield* roll('r', ship, 'd6');
          refuse('late');
        },
    ],
    [
      'it takes more than 1000 steps',
      ({ current }) =>
        function* ({ ship }) {
          for (;;) yield* current(ship);
        },
    ],
  ])('a rule: %s', async (message, play) => {
    const battle = battleWith((kit) => ({ play: play(kit) }));
    for (const result of [
      battle.order({ do: 'go', ship: 'a' }),
      battle.auto(),
      await battle.simulate({ runs: 1 }),
    ])
      expect(why(result)).toContain(`bad.js: orders.go.play: ${message}`);
    expect(battle.events).toHaveLength(1);
  });

  test('a reaction is asked of the target, and a rule can end the battle', () => {
    const battle = battleWith(({ z, reaction, ask, win }) => ({
      target: 'enemy',
      choices: { yields: reaction('Yield', z.boolean()) },
      *play({ ship, target }) {
        if (yield* ask('yields', target, 'Do you yield?')) yield* win(ship);
      },
    }));
    const { pending } = unwrap(battle.order({ do: 'go', ship: 'a', target: 'b' }, { ask: true }));
    expect(pending).toMatchObject({ kind: 'choice', side: 'b', options: [false, true] });
    unwrap(battle.answer(true));
    expect(battle.state).toMatchObject({ ended: true, winner: 'a' });
  });
});

test('values within values are asked for, ruled on and told one by one', () => {
  const make = ({ defineGame, z }) =>
    defineGame({
      id: 'x',
      version: 1,
      ship: z.object({ crew: z.array(z.object({ name: z.string() })).default([]) }),
      sheet: z.object({
        sails: z.object({ fore: z.int(), aft: z.int() }).default({ fore: 1, aft: 1 }),
      }),
      orders: {},
    });
  const game = unwrap(gameFrom(make, '', 'x.js'));
  expect(shipForm(game).fields.map(({ key }) => key)).toContain('crew.0.name');
  const battle = unwrap(Battle.start('rules: x\nships: [{id: a}]', { seed: 's', games: [game] }));
  unwrap(battle.order({ do: 'ruling', ship: 'a', set: { sails: { fore: 3 } }, why: 'w' }));
  expect(battle.state.ships.a.sails).toEqual({ fore: 3, aft: 1 });
  expect(story(battle).at(-1)).toContain('a: sails fore 1 → 3.');
});
