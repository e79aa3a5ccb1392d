import { NEVER, Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { duel, END_ROUND, MemorySecrets, MemoryStore, SECRET, shot } from '../../test';
import {
  audit,
  commitmentOf,
  finish,
  formatLog,
  GAMES,
  LiveBattle,
  LiveLog,
  pendingAt,
  readLog,
  reject,
  tailOf,
  unwrap,
} from '..';

const now = () => '2026-01-01T20:00:00Z';
const order = (order, ask = false) => ({ kind: 'order', order, ask });
const note = (text) => order({ do: 'note', text });
const storeOf = (table = duel()) => new MemoryStore(formatLog(table.timeline.events));
const open = async (store, secrets = new MemorySecrets()) =>
  unwrap(await LiveBattle.open(store, { games: GAMES, secrets, now }));
const notesIn = (text) =>
  unwrap(readLog(text)).timeline.events.flatMap(({ data }) => data.order?.text ?? []);

test('commands are recorded in the order given, and each is stored before it is announced', async () => {
  const store = storeOf();
  const battle = await open(store);
  const heard = [];
  battle.updates$.subscribe(({ from, reset, timeline }) =>
    heard.push([from, reset, store.text === formatLog(timeline.events)]),
  );
  await Promise.all(['a', 'b', 'c'].map((text) => battle.submit(note(text))));
  expect(notesIn(store.text)).toEqual(['a', 'b', 'c']);
  expect(heard).toEqual([
    [0, true, true],
    [1, false, true],
    [2, false, true],
    [3, false, true],
  ]);
});

test('a store that fails leaves the battle as it was, and the next command still works', async () => {
  const store = storeOf();
  const battle = await open(store);
  store.append = async () => reject('the disk is full');
  expect((await battle.submit(note('lost'))).problems).toEqual([{ message: 'the disk is full' }]);
  expect(battle.timeline.length).toBe(1);
  delete store.append;
  unwrap(await battle.submit(note('kept')));
  expect(notesIn(store.text)).toEqual(['kept']);
});

test('of two writers at once, the slower decides again, so that both are recorded', async () => {
  const store = storeOf();
  const writers = [await open(store), await open(store)];
  const changes = await Promise.all(writers.map((battle, i) => battle.submit(note(`w${i}`))));
  expect(changes.map((change) => unwrap(change).events[0].seq)).toEqual([1, 2]);
  expect(audit(unwrap(readLog(store.text))).ok).toBe(true);
});

test('with ifHead, a double click ends one round', async () => {
  const battle = await open(storeOf());
  const ifHead = battle.timeline.head;
  const [first, second] = await Promise.all(
    [1, 2].map(() => battle.submit(order(END_ROUND), { ifHead })),
  );
  expect([first.ok, second.problems[0].code]).toEqual([true, 'moved-on']);
  expect(battle.timeline.fold.battle.round).toBe(2);
});

test('the next secret is saved before the seal that commits to it is stored', async () => {
  const store = storeOf(duel({}, { secret: SECRET }));
  const secrets = new MemorySecrets([SECRET]);
  const battle = await open(store, secrets);
  let savedFirst;
  store.append = (head, change) => {
    savedFirst = secrets.saved.get(change.events[1].data.commitment);
    return MemoryStore.prototype.append.call(store, head, change);
  };
  unwrap(await battle.submit({ kind: 'reveal' }));
  expect(commitmentOf(savedFirst)).toBe(battle.timeline.last.data.commitment);
  expect((await battle.submit(order(shot()))).ok).toBe(true);
});

test('pending$ follows an order that asks, also in another process', async () => {
  const store = storeOf();
  const [first, second] = [await open(store), await open(store)];
  const waits = [];
  second.pending$.subscribe(({ pending }) => waits.push(pending?.name ?? null));
  unwrap(await first.submit(order(shot({ evade: false }), true)));
  await second.refresh();
  unwrap(await second.submit({ kind: 'answer', answer: { total: 31 } }));
  expect(waits).toEqual([null, 'attack', 'damage']);
});

test('a torn last line is reported and then written over, and other damage stops a writer', async () => {
  const store = storeOf(duel().when(END_ROUND));
  const sound = store.text;
  store.text += '{"seq":';
  const battle = await open(store);
  expect(battle.log.damage).toMatchObject({ torn: true, line: 3 + 1 });
  unwrap(await battle.submit(note('on')));
  expect([battle.log.damage, store.text.startsWith(`${sound}{"at"`)]).toEqual([undefined, true]);

  store.text += '\noops\n';
  const refused = await battle.submit(note('off'));
  expect(refused.problems[0].message).toContain('damaged at line 6');
});

test('a follower reads only what is new, and starts again if the log is replaced', async () => {
  const table = duel();
  let text = formatLog(table.timeline.events);
  let wholeReads = 0;
  const source = { read: async (after) => tailOf(text, after), changed$: NEVER };
  const run = (work) => (wholeReads++, finish(work));
  const follower = unwrap(await LiveLog.follow(source, { games: GAMES, run }));
  const heard = [];
  follower.updates$.subscribe(({ from, reset }) => heard.push([from, reset]));

  text = formatLog(table.when(END_ROUND).timeline.events).replaceAll('\n', '\r\n');
  await follower.refresh();
  await follower.refresh();
  expect([wholeReads, follower.timeline.receipt]).toEqual([1, table.timeline.receipt]);
  text = formatLog(duel({ title: 'Another' }).timeline.events);
  await follower.refresh();
  expect(follower.timeline.start.title).toBe('Another');
  expect(heard).toEqual([
    [0, true],
    [1, false],
    [0, true],
  ]);
});

test('a follower says when its source fails, and when it works again', async () => {
  const text = formatLog(duel().timeline.events);
  let down = false;
  const read = async (after) => (down ? reject('no answer') : tailOf(text, after));
  const follower = unwrap(
    await LiveLog.follow({ read, changed$: new Subject() }, { games: GAMES }),
  );
  const heard = [];
  follower.problems$.subscribe((problems) => heard.push(problems.length));
  for (down of [true, true, false]) await follower.refresh();
  expect(heard).toEqual([0, 1, 0]);
});

test('a note that quotes the hash before it is not taken for that event', () => {
  const table = duel();
  const { head } = table.timeline;
  const { events } = table.when({ do: 'note', text: head.hash }).timeline;
  expect(tailOf(formatLog(events), head).lines).toBe(formatLog(events.slice(1)));
});

test('follow-ups are stored in one write with their command', async () => {
  const store = storeOf();
  const battle = await open(store);
  let writes = 0;
  store.changed$.subscribe(() => writes++);
  const followUp = (after) => pendingAt(after) && { kind: 'answer', answer: 'engine' };
  const { events, pending } = unwrap(await battle.submit(order(shot(), true), { followUp }));
  expect([writes, pending]).toEqual([1, null]);
  expect(formatLog([battle.timeline.events[0], ...events])).toBe(store.text);
});

test('a missing secret is told from a wrong one, with its place and advice that does no harm', async () => {
  const secrets = Object.assign(new MemorySecrets(), { placeOf: () => '/data/secret' });
  const battle = await open(storeOf(duel({}, { secret: SECRET })), secrets);
  const refusal = async () => (await battle.submit(order(shot()))).problems[0];
  expect(await refusal()).toMatchObject({
    code: 'no-secret',
    message: expect.stringMatching(/is not here.*game master, or type the dice.*\/data\/secret$/),
  });
  expect((await refusal()).message).not.toContain('lost');
  await secrets.save(commitmentOf(SECRET), 'something else');
  expect((await refusal()).message).toMatch(/stored here is not the one.*\/data\/secret$/);
});
