import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { asText, rehashed } from '../test';
import { check, duel, red, ship, weapon } from '../test/d6-duel';
import { given } from '../test/table';
import {
  attempt,
  chainEvent,
  exportBattle,
  finish,
  formatLog,
  GAMES,
  importShips,
  LIMITS,
  openText,
  parseBattleFile,
  parseCode,
  parseYaml,
  readBattleFile,
  readLog,
  runBattle,
  runningBattle,
  unwrap,
} from '.';

/** What is wrong, in words: a refusal, or the damage that a log is read up to. */
const complaint = (result) =>
  result.ok ? result.value.damage?.message : result.problems[0].message;

/** `read(n)` is taken at the limit, and refused one past it in words that give the limit. */
function holds(limit, read) {
  expect(complaint(read(limit))).toBeUndefined();
  expect(complaint(read(limit + 1))).toContain(`${limit}`);
}

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const battle = (fields, top = {}) =>
  readBattleFile({ rules: 'd6-capital', ships: [ship('red', fields)], ...top });
const order = (raw, table = duel()) => attempt(() => table.when(raw));

const { events } = duel().when({ do: 'note', text: 'A lull' }).timeline;
const LOG = formatLog(events);
const logWith = (first, count, event) =>
  readLog(
    asText(rehashed([first, ...many(count, (index) => ({ seq: index + 1, ...event(index) }))])),
  );

describe('typed text', () => {
  test('its length', () => holds(LIMITS.typedText, (n) => parseYaml('#'.repeat(n))));
  test('its lines', () => holds(LIMITS.typedLines, (n) => parseYaml('\n'.repeat(n))));
  test('its marks', () => holds(LIMITS.typedMarks, (n) => parseYaml(`[${'a,'.repeat(n - 1)}]`)));
  test('a compendium', () => {
    const actor = '{"type":"npc","system":{"attributes":{"mec":{"base":9}}}}';
    holds(LIMITS.imported, (n) => importShips(actor.padEnd(n), GAMES));
    holds(LIMITS.finds, (n) => importShips(Array(n).fill(actor).join('\n'), GAMES));
  });
  test('stat blocks', () =>
    holds(LIMITS.statBlocks, (n) => importShips('Hull: 1D'.padEnd(n), GAMES)));

  test.each([
    ['brackets', (n) => `${'['.repeat(n)}a${']'.repeat(n)}`],
    ['dashes', (n) => `${'- '.repeat(n)}a`],
    ['indents', (n) => many(n, (level) => `${' '.repeat(level)}a:\n`).join('')],
    [
      'aliases',
      (n) => `- &0 a\n${many(n - 1, (level) => `- &${level + 1} [*${level}]\n`).join('')}`,
    ],
  ])('nesting by %s', (_how, nested) => holds(LIMITS.nesting, (n) => parseYaml(nested(n))));

  test('aliases', () => holds(LIMITS.aliases, (n) => parseYaml(`[&a b${', *a '.repeat(n)}]`)));

  test('what aliases stand for', () => {
    const part = LIMITS.typedText / 4;
    holds(LIMITS.typedText, (n) =>
      parseYaml(`[&a ${'a'.repeat(part)}, &b ${'b'.repeat(n - 3 * part)}, *a, *a, *a, *b]`),
    );
  });

  test.each([
    [
      `a0: &a0 [x]\n${many(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join('')}`,
      /aliases stand for more/,
    ],
    ['a: &a [*a]', /no anchor "&a" ends before/],
    ['a: 1\na: 2', /"a" is given twice/],
    ['a: {<<: 1}', /"<<" takes keys and values/],
    ['a: 1\n---\nb: 2', /second YAML document/],
    ['['.repeat(100_000), /nested deeper/],
    [']'.repeat(100_000), /not valid YAML/],
  ])('YAML that has no end, or no one meaning: %#', (text, why) => {
    expect(complaint(parseYaml(text))).toMatch(why);
  });

  test('a merge gives way to the mapping’s own keys, and a later merge to an earlier', () => {
    const { value } = unwrap(
      parseYaml('- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {x: 3, <<: [*a, *b]}'),
    );
    expect(value[2]).toEqual({ x: '3', y: '1', z: '2' });
  });

  test('problems reported at once', () => {
    const ships = many(50, () => ({ a: 1, b: 1, c: 1, d: 1 }));
    expect(parseBattleFile(JSON.stringify({ rules: 'd6-capital', ships })).problems).toHaveLength(
      LIMITS.problems,
    );
  });
});

describe('values', () => {
  const fleet = (n) => many(n, (index) => ship(`s${index}`));
  const crew = (n) => many(n, (index) => ({ id: `o${index}` }));

  test('ships', () => holds(LIMITS.ships, (n) => battle({}, { ships: fleet(n) })));
  test('ships that join', () =>
    holds(LIMITS.ships, (n) =>
      order({ do: 'join', ship: ship('late') }, duel({ others: fleet(n - 3) })),
    ));
  test('a list', () =>
    holds(LIMITS.list, (n) => battle({ weapons: many(n, (id) => weapon({ id: `w${id}` })) })));
  test('keys', () => {
    const characterPoints = (n) => Object.fromEntries(crew(n).map(({ id }) => [id, 1]));
    holds(LIMITS.list, (n) =>
      battle({ officers: crew(LIMITS.list), start: { characterPoints: characterPoints(n) } }),
    );
  });
  test('an id', () => holds(LIMITS.id, (n) => battle({ id: 'a'.repeat(n) })));
  test('a name', () => holds(LIMITS.name, (n) => battle({ name: 'a'.repeat(n) })));
  test('a note', () => holds(LIMITS.text, (n) => order({ do: 'note', text: 'a'.repeat(n) })));
  test('a number', () => holds(LIMITS.number, (length) => battle({ length })));
  test('a die code', () => holds(LIMITS.dice, (n) => parseCode(`${n}D`)));
  test('a pool', () =>
    holds(LIMITS.dice, (n) => order(red('evade', { adjust: { evasion: `+${n - 5}D` } }))));
  test('faces', () =>
    holds(LIMITS.faces, (n) => order(check({ rolls: { check: [...many(n - 1, () => 6), 1] } }))));
});

describe('a log', () => {
  test('its length', () => holds(LIMITS.logText, (n) => readLog(LOG.padEnd(n))));

  test('its length, when a battle file is played', () => {
    const note = { do: 'note', text: 'a'.repeat(LIMITS.text), why: 'b'.repeat(LIMITS.text) };
    const played = (notes) =>
      runBattle(unwrap(battle({}, { orders: many(notes, () => note) })), { seed: 's' });
    expect(complaint(played(LIMITS.logText / (2 * LIMITS.text)))).toContain(`${LIMITS.logText}`);
  });

  test('a line', () => {
    const [first] = LOG.split('\n');
    holds(LIMITS.line, (n) => readLog(`{${first.slice(1).padStart(n - 1)}\n`));
  });

  test('events, when it is written', () => {
    const { rules } = duel().timeline;
    holds(LIMITS.events, (n) =>
      attempt(() => chainEvent(rules, { ...events[1], seq: n - 2 }, events[1])),
    );
  });

  test('events, when it is read', () => {
    const line = (seq) =>
      `{"seq":${seq},"type":"phrase-added","data":{"text":"a"},"hash":"${events[0].hash}"}\n`;
    holds(LIMITS.events, (n) =>
      readLog(formatLog([events[0]]) + many(n - 1, (index) => line(index + 1)).join('')),
    );
  });

  const secret = '0'.repeat(64);
  const sealed = given({ rules: 'd6-capital', ships: [ship('red')] }, { secret }).timeline
    .events[0];
  test.each([
    ['openDisputes', events[0], 'dispute-raised', { seq: 0, text: 'Why?' }],
    ['phrases', sealed, 'phrase-added', { text: 'mine' }],
    ['seals', events[0], 'dice-sealed', { commitment: secret }],
    ['seals', events[0], 'dice-revealed', { secret }],
  ])('%s: %#', (limit, first, type, data) =>
    holds(LIMITS[limit], (n) => logWith(first, n, () => ({ type, data }))),
  );

  test('an order that would pass a limit is refused, and the battle goes on', () => {
    const dispute = { do: 'dispute', seq: 0, text: 'Why?' };
    const table = duel().when(...many(LIMITS.openDisputes, () => dispute));
    expect(table.refusal(dispute)).toMatch(/at most 100 open disputes/);
    expect(table.when('end-round').state.round).toBe(2);
  });
});

describe('a battle file that repeats an order', () => {
  // An initiative of 20 ships makes 22 events, and one of a single ship makes 3.
  const ships = many(20, (index) => ship(`s${index}`));
  const steps = (orders) => runningBattle(unwrap(battle({}, { ships, orders })), { seed: 's' });
  const rounds = many(10_000, () => 'initiative');

  test('is refused long before it reaches the limit on events', () => {
    const shares = [];
    const played = finish(steps(rounds), (share) => shares.push(share));
    expect(complaint(played)).toContain(`limit of ${LIMITS.events} events`);
    expect(Math.max(...shares)).toBeLessThan(0.1);
  });

  test('is played on if something between the repeats may make them shorter', () => {
    const leaving = ships.slice(1).map(({ id }) => ({ do: 'withdraw', ship: id }));
    const work = steps([...rounds.slice(0, 300), ...leaving, ...rounds]);
    // Each step is 1,000 events at most, so the eighth is past the last of the long initiatives.
    expect(many(8, () => work.next().done)).not.toContain(true);
  });
});

describe('a link', () => {
  const linkOf = (json, options = {}) =>
    `#b1.${deflateRawSync(json, options).toString('base64url')}`;
  const payload = (data = events[0].data) =>
    JSON.stringify({ last: events[0].hash, events: [{ t: 'battle-started', d: data }] });

  test('its length', () => {
    // Stored without compression, each byte of padding takes 4/3 of a character.
    const stored = (bytes) => linkOf(payload().padEnd(bytes), { level: 0 });
    const most = (LIMITS.link * 3) / 4;
    const overhead = Buffer.from(stored(most).slice(4), 'base64url').length - most;
    expect(stored(most - overhead)).toHaveLength(4 + LIMITS.link);
    holds(LIMITS.link, (n) => openText(stored(most - overhead + n - LIMITS.link)));
  });

  test('what it inflates to', () =>
    holds(LIMITS.inflatedLink, (n) => openText(linkOf(payload().padEnd(n)))));

  test('its nesting', () => {
    const deep = payload({ ...events[0].data, title: 'deep' }).replace(
      '"deep"',
      '['.repeat(50_000) + ']'.repeat(50_000),
    );
    expect(complaint(openText(linkOf(deep)))).toMatch(/this link is damaged/);
  });

  test('a battle too long for one is refused, and not written', () => {
    const noise = (index) =>
      rehashed(many(150, (n) => ({ index, n })))
        .map(({ hash }) => hash)
        .join('');
    const table = duel().when(...many(90, (index) => ({ do: 'note', text: noise(index) })));
    expect(complaint(exportBattle(table, 'link'))).toMatch(/link/);
  });
});
