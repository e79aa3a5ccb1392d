import { readdirSync, readFileSync } from 'node:fs';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { fileURLToPath } from 'node:url';
import { hostedDuel, startHost } from './hosting';
import { BIN, receiptIn, workplace } from './terminal';

const SHOT = 'cruiser fire corvette short';

/** A running command, whose output so far can be waited for. */
function following(child) {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (more) => (output += more));
  const status = once(child, 'close').then(([code]) => code);
  return { status, shows: (text) => expect.poll(() => output, { timeout: 60_000 }).toMatch(text) };
}

test('a player orders, answers, plays and reads through a link, and cuts the dice', async () => {
  const { place, links } = await hostedDuel();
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
  expect(await place.json('state', links.watch)).toEqual(await place.json('state', 'log'));

  // Neither a message nor anything that the seats keep holds a token.
  const exported = await place.run('export', Ana, '-f', 'link', '--base', 'http://127.0.0.1/');
  const kept = readdirSync(place.path('home/copies'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(`${entry.path}/${entry.name}`, 'utf8'));
  const everything = [refused.err, exported.out, exported.err, ...kept].join();
  for (const link of [Ana, Ben]) expect(everything).not.toContain(link.split('#seat=')[1]);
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
