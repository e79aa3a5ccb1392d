import { expect, test } from 'vitest';
import {
  asText,
  BOOK_ROLLS,
  duel,
  fixture,
  ordering,
  playFixture,
  playText,
  rehashed,
  sha256,
  shot,
} from '../../test';
import { Chance } from '../../test/random/game';
import { audit } from '../audit/audit';
import { LIMITS } from '../base/limits';
import { Timeline } from '../log/timeline';
import { readLog } from '../load/read';
import { startBattle } from '../commands/start';
import { unwrap } from '../base/result';
import { exportBattle } from '../export/export';
import { momentIn } from './address';
import { formatTime } from './link-items';
import { openText } from './open';
import { pack } from './packing';
import { LINK_DICTIONARY } from './dictionary';
import { parsePayload } from './payload';
import { decide } from '../commands/decide';
import { commitmentOf } from '../dice/seal';

const formatLink = (timeline, base) =>
  unwrap(exportBattle({ timeline }, 'link', { base })).text.trim();
const { timeline } = duel().when(shot({ rolls: BOOK_ROLLS }), 'end-round', shot());
const link = formatLink(timeline, 'https://example.org/viewer/#old');

const compactLink = (columns, chains = []) =>
  `#b2.${pack(JSON.stringify({ last: '0'.repeat(32), chains, columns }), LINK_DICTIONARY)}`;

test('a link is its base, a version and the battle', () => {
  expect(link).toMatch(/^https:\/\/example\.org\/viewer\/#b2\.[\w-]+$/);
});

test.each([
  ['without its base', link.slice(link.indexOf('#'))],
  ['with a moment', `${link}&at=5`],
  ['wrapped by a mail program', link.replace(/.{72}/g, '$&\r\n')],
  ['in angle brackets', `<${link}>`],
])('a link opens %s', (_name, text) =>
  expect(unwrap(openText(text)).timeline.events).toEqual(timeline.events),
);

test('a battle of 6 ships and 100 orders, recorded live, sealed and revealed, fits in a Discord post', () => {
  const { rules, start } = playFixture('ambush');
  const secrets = () => secret;
  const secret = sha256('a secret');
  const ships = [
    ...start.ships,
    { ...start.ships[1], id: 'defiance', name: 'Cruiser Defiance', length: 1300 },
    { ...start.ships[0], id: 'tyrant', name: 'Star Destroyer Tyrant' },
  ];
  let battle = unwrap(
    startBattle(
      { ...start, rules, ships },
      { commitment: commitmentOf(secret) },
      formatTime(Date.UTC(2025, 11, 31, 23, 58)),
    ),
  );
  const chance = new Chance(1);
  for (
    let clock = Date.UTC(2026, 0, 1);
    battle.heads.length <= 100;
    clock += 1000 * chance.int(5, 120)
  ) {
    const [ship, target] = [chance.pick(ships), chance.pick(ships)];
    const [from, arc, range] = [
      chance.pick(['front', 'left', 'right']),
      chance.pick(['front', 'left', 'right', 'rear']),
      chance.pick(['short', 'medium', 'long']),
    ];
    const fire = {
      do: 'fire',
      by: ship.side === 'Empire' ? 'GM' : chance.pick(['Ana', 'Ben']),
      ship: ship.id,
      weapon: chance.pick(ship.weapons).id,
      target: target.id,
      from,
      arc,
      range,
      evade: chance.oneIn(3),
    };
    const change = ordering(battle, chance.oneIn(9) ? 'end-round' : fire, {
      at: formatTime(clock),
      secrets,
    });
    if (change.ok) battle = Timeline.of(change.value.after);
  }
  battle = Timeline.of(
    unwrap(decide(battle, { kind: 'reveal' }, { secrets, freshSecret: () => sha256('another') }))
      .after,
  );
  const made = unwrap(
    exportBattle({ timeline: battle }, 'link', { base: 'https://example.org/broadside/' }),
  );
  expect([made.text.length <= 2000, made.warnings]).toEqual([true, []]);
  expect(unwrap(openText(made.text)).timeline.events).toEqual(battle.events);
});

test('a forged outcome with recomputed hashes is still a fault after a link', () => {
  const events = structuredClone(timeline.events);
  const taken = events.find(({ type }) => type === 'damage-taken');
  taken.data.points = 9;
  const forged = unwrap(readLog(asText(rehashed(events)))).timeline;
  expect(audit(unwrap(openText(formatLink(forged)))).faults[0]).toMatchObject({
    seq: taken.seq,
    check: 'rules',
  });
});

test('a link whose orders were edited no longer matches its last hash', () => {
  const edited = JSON.stringify(parsePayload('b2', link.split('#b2.')[1])).replace(
    '"range":"short"',
    '"range":"long"',
  );
  expect(audit(unwrap(openText(`#b1.${pack(edited)}`))).faults).toMatchObject([
    { seq: timeline.length - 1, check: 'chain' },
  ]);
});

test.each([
  ['cut short', link.slice(0, -40), 'damaged or cut short'],
  ['empty', '#b1.', 'damaged or cut short'],
  ['of a newer version', link.replace('#b2.', '#b3.'), 'takes a newer Broadside'],
  [
    'that inflates past the limit',
    `#b1.${pack(' '.repeat(LIMITS.inflatedLink + 1))}`,
    `inflates past the limit of ${LIMITS.inflatedLink} bytes`,
  ],
  [
    'whose columns repeat a value past the limit',
    compactLink({
      keys: ['0'.repeat(5000), 'by n'],
      by: ['0'.repeat(5000), 'x'.repeat(1000)],
      n: ['0'.repeat(5000), 0],
    }),
    `inflates past the limit of ${LIMITS.inflatedLink} bytes`,
  ],
  ['with a column missing', compactLink({ keys: ['', 't n'] }), 'damaged or cut short'],
  ['with an endless chain', compactLink({}, [['0'.repeat(64), 1e9]]), 'damaged or cut short'],
  [
    'past the limit',
    `#b1.${'A'.repeat(LIMITS.link + 1)}`,
    `longer than the limit of ${LIMITS.link} characters`,
  ],
])('a link %s is refused', (_name, text, message) =>
  expect(openText(text).problems[0].message).toContain(message),
);

test('every link ends in a letter or digit, and opens', () => {
  const links = Array.from({ length: 200 }, (_, seed) =>
    formatLink(duel({ seed: `${seed}` }).timeline),
  );
  expect(links.filter((each) => !/[a-z\d]$/i.test(each) || !openText(each).ok)).toEqual([]);
});

test.each(['', '.', ')', '), as you see', '\n'])(
  'a link to a moment followed by %j opens there',
  (after) => {
    const text = unwrap(exportBattle({ timeline }, 'link', { at: 5 })).text.trim() + after;
    expect([momentIn(text), unwrap(openText(text)).timeline.length]).toEqual([5, timeline.length]);
  },
);

test.each([
  ['http://127.0.0.1:8080/', true],
  ['http://localhost/', true],
  ['file:///tmp/battle.html', true],
  ['https://localhost.example.org/', false],
])('a link to %s is said to work for nobody else: %s', (base, warned) =>
  expect(
    /nobody else/.test(unwrap(exportBattle({ timeline }, 'link', { base })).warnings.join()),
  ).toBe(warned),
);

test('a link whose repeated orders make too long a log is refused without rolling them all', () => {
  const ships = Array.from({ length: 100 }, (_, index) => ({
    ...{ id: `s${index}`, length: 1, hull: '1D' },
    crew: { tactics: '199D' },
  }));
  const first = { t: 'battle-started', d: duel({ ships }).timeline.start };
  const round = [{ o: { do: 'initiative' } }, ...new Array(101).fill(0)];
  // Were the rounds all rebuilt, the item after the tenth would be refused first, for another cause.
  const rounds = Array.from({ length: 1400 }, (_, index) => (index === 10 ? [{ o: {} }] : round));
  const payload = { last: '0'.repeat(64), events: [first, ...rounds.flat()] };
  expect(openText(`#b1.${pack(JSON.stringify(payload))}`).problems[0].message).toContain(
    `longer than the limit of ${LIMITS.logText} characters`,
  );
});

test('a link that is too long for a Discord post says so, and offers the page', () => {
  const text = Array.from({ length: 60 }, (_, index) => sha256(`${index}`)).join(' ');
  const { warnings } = unwrap(exportBattle(duel().when({ do: 'note', text }), 'link'));
  expect(warnings.join()).toMatch(/too long for a Discord post.*web page/);
});

test('text that looks like a digest, or like a reference to one, comes back as it was', () => {
  const [secret, text] = [sha256('x'), `{"$":"0+1"} "${sha256(sha256('x'))}"`];
  const notes = [text, sha256(secret), secret, sha256(secret), secret];
  const { timeline } = duel().when(...notes.map((text) => ({ do: 'note', text })));
  expect(unwrap(openText(formatLink(timeline))).timeline.events).toEqual(timeline.events);
});

// People keep links. If this fails, mend the code: neither the link nor the digest is ever renewed.
test('a link of version b2, as first released, still opens', () => {
  const kept =
    '#b2.xZhdbsMgDMevMu2ZSYCBdo87R5SHrktu0bvP2HyGNE1JpSoSIhiiQP6xf3YSKDh3uRp3Of9O6mztPLtJzdpORp_gZP58fEoCXpeuVBrApMbCUsAPlUiS99kK9SiDyauLx9DyLamuiTFQ5ZWx9Qv9AaZsDMbHUPPdYPk60upDqqqgGr3wM7y0dLmImdu01MVKzs_j7JUlUAASku8qIdGhMyGhPQSytSyooaYGjloUohcPKET9gELcDyjE23kR-jxBEUtjjRGNteQIrmc-BInD5LALEjrk2IHv_fDOgox-qFCk3S_INtPvkeMBMt-hxw1G-qnrCuHvxCoUYtBHdtG-9M1hRkmtYwMSv5UUSmgBXHwkGJAKL__N7oIATU5RVkqCcXLAVTRFA4W-9JunF6JpOdTyE2prDr5sLdXuDyAW5j4F4Aa-BfgtxMIdjg5WGOEEUGtGMQBu0wjLmx0c9niGvzSO-GNQON_381qLdwZ7PK5xDY6O4-32Dw';
  expect(unwrap(openText(kept)).timeline.events).toEqual(
    playText(`rulesVersion: 1\n${fixture('battles/cruiser-and-corvette.yaml')}`).events,
  );
  expect(sha256(LINK_DICTIONARY)).toBe(
    '2573c703c14e54fcea5a32d6c1d4ced38718f1cb2acaf21e334c4802b0b5f86e',
  );
});
