import { readdirSync, readFileSync } from 'node:fs';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { fileURLToPath } from 'node:url';
import { hostedDuel, SEATS, startHost } from './hosting';
import { BIN, receiptIn, started, workplace } from './terminal';

const SHOT = 'cruiser fire corvette short';

/** A running command, whose output so far can be waited for. */
function following(child) {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (more) => (output += more));
  const status = once(child, 'close').then(([code]) => code);
  return { status, shows: (text) => expect.poll(() => output, { timeout: 60_000 }).toMatch(text) };
}

test('a player orders, answers, plays and reads through a link, and cuts the dice', async () => {
  const { place, links, gm } = await hostedDuel();
  const { Ana, Ben } = links.seats;

  const refused = await place.run('order', Ben, SHOT);
  expect(refused).toMatchObject({ status: 2, err: expect.stringMatching(/not (one of )?your/) });
  const ordered = await place.ok('order', Ana, SHOT);
  // Ben's question tells his pool, which is behind the screen.
  expect(ordered).toMatch(/^ +3 +Cruiser fires.*\nWaiting for Ben\.\n/);
  expect((await place.run('answer', Ana, 'no')).err).toContain('not yours to answer');

  // Ben's command stays until the engine's rolls are cut, so the order ends within it.
  const answered = await place.json('answer', Ben, 'no');
  expect(answered.pending).toBeNull();
  const played = await place.finished(
    place.launch(process.execPath, [BIN, 'play', Ben], 'corvette evade\nend-round\n'),
  );
  expect(played.out).toMatch(/You are Ben, with corvette[^]*evasion/);
  expect(played.err).toContain('game master');

  const audit = await place.json('audit', Ana);
  const rolls = place.read('log').match(/"dice-rolled"/g).length;
  expect(audit).toMatchObject({ ok: true, cuts: { by: { Ben: rolls }, uncut: 0, unused: 0 } });
  expect(audit.receipt).toBe(receiptIn(played.out));
  await gm('settings', { screen: false });
  expect(await place.json('state', links.watch)).toEqual(await place.json('state', 'log'));

  // Neither a message nor anything that the seats keep holds a token.
  const exported = await place.run('export', Ana, '-f', 'link', '--base', 'http://127.0.0.1/');
  const kept = readdirSync(place.path('home/copies'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(`${entry.path}/${entry.name}`, 'utf8'));
  const everything = [refused.err, exported.out, exported.err, ...kept].join();
  for (const link of [Ana, Ben]) expect(everything).not.toContain(link.split('#seat=')[1]);
});

test('every command keeps to the screen with a seat’s link, also while the host is down', async () => {
  const place = await started();
  const { links, kill } = await startHost(place, 'log', '--port', 0, ...SEATS);
  const { Ana, Ben } = links.seats;
  const shot = { do: 'fire', ship: 'cruiser', weapon: 'guns', target: 'corvette', range: 'short' };
  const tried = await place.json('order', Ana, shot, '--dry-run');
  expect([tried.rolls.map(({ ship }) => ship), tried.harm]).toEqual([
    ['cruiser', 'cruiser'],
    undefined,
  ]);
  const asked = await place.json('order', Ana, { ...shot, rolls: { attack: 30, damage: 20 } });
  expect(asked.pending).toEqual({ kind: 'choice', order: expect.any(Number), side: 'Empire' });
  for (const words of [
    ['state', Ana],
    ['order', Ana, shot],
    ['answer', Ana, 'no'],
  ])
    expect(Object.values(await place.run(...words)).join()).not.toMatch(/evade/);
  const { events } = await place.json('answer', Ben, 'no');
  const rolls = events.filter(({ type }) => type === 'dice-rolled');
  expect(rolls.map(({ data }) => data.name)).toEqual(['resistance']);
  await place.ok('audit', Ana);
  await kill();

  for (const [command, ...flags] of [
    ['export', '-f', 'text'],
    ['export', '-f', 'csv'],
    ['export', '-f', 'ships'],
  ])
    expect(await place.ok(command, Ana, ...flags)).toBe(
      await place.ok(command, 'log', ...flags, '--side', 'Rebel'),
    );
  const story = await place.ok('replay', Ana, '--rolls');
  expect(story).toContain(` ${asked.pending.order}  Cruiser fires`);
  expect(story).toMatch(/^(?![^]*resistance)[^]*Cruiser, attack/);
  expect(await place.ok('state', Ana)).toMatch(/^(?![^]*Corvette \(Empire\))[^]*Cruiser \(Rebel\)/);
  const [{ ships }, whole] = [await place.json('state', Ana), await place.json('state', 'log')];
  expect(ships.cruiser).toEqual(whole.ships.cruiser);
  expect(Object.keys(ships.corvette).sort().join()).toBe(
    'heading,inverted,name,position,side,status',
  );
  const explained = await place.json('explain', Ana, asked.pending.order);
  expect(explained.rolls.map(({ name }) => name)).toEqual(['attack', 'damage']);
  for (const [command, ...rest] of [
    ['replay', '--side', 'Empire'],
    ['explain', rolls[0].seq],
    ['export', '-f', 'yaml'],
    ['export', '-f', 'png', '-o', 'card.png'],
    ['fork', '--at', 0, '-o', 'what-if'],
    ['report'],
    ['review'],
    ['luck'],
  ])
    expect(await place.run(command, Ana, ...rest)).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringContaining('screen'),
    });
});

test('a witness follows the battle, and raises the alarm when the host takes events back', async () => {
  const { place, links, kill } = await hostedDuel();
  const witness = following(place.start('witness', links.seats.Ana));
  await witness.shows(/This device’s code is \w{8}/);
  const before = await place
    .ok('order', links.gm, 'note The first word')
    .then(() => place.read('log'));
  await place.ok('order', links.gm, 'note The second word');
  await witness.shows(/The second word[^]*Receipt: /);

  await kill();
  place.write('log', before);
  expect((await place.run('replay', links.seats.Ana)).err).toContain('does not answer');
  await startHost(place, 'log', '--port', new URL(links.url).port);
  await witness.shows(/ALARM: .*events were removed[^]*copy\.battle\.jsonl/);
  expect(await witness.status).toBe(1);

  expect(await place.ok('replay', links.seats.Ana)).toContain('The second word');
  expect((await place.run('order', links.seats.Ana, 'note Again')).status).toBe(2);
  expect((await place.run('audit', links.seats.Ana)).status).toBe(1);
});

test('a character’s seat at the prompt has its own orders, the screen, and taking back', async () => {
  const place = workplace();
  const battle = fileURLToPath(new URL('../../../fixtures/tables/freighter.yaml', import.meta.url));
  const { links } = await startHost(place, battle, '-o', 'log', '--port', 0);
  const play = (link, ...lines) =>
    place.finished(place.launch(process.execPath, [BIN, 'play', link], `${lines.join('\n')}\n`));

  const gunner = await play(
    links.seats.Cleo,
    'state hound',
    'magpie evade',
    'done',
    'undo',
    'done',
  );
  expect(gunner.out).toMatch(
    /You are Cleo, with Pell of magpie[^]*behind the game master’s screen/,
  );
  expect(gunner.out).toMatch(/Pell of Magpie is done[^]*(undone|taken back)/);
  expect(gunner.err).toContain('Ilsa, who is not your character');

  await place.ok('order', 'log', 'note Sirens');
  expect((await play(links.seats.Cleo, 'undo')).out).toContain('the game master is asked');
  expect((await play(links.gm, 'grant')).out).toMatch(/Cleo asks to take back[^]*is dropped/);
});
