import { describe, expect, test } from 'vitest';
import { asText, END_ROUND, rehashed, shot } from '../../test';
import { pass, storesOf, TestHost } from '../../test/test-host';
import { audit, formatReceipt, GAME_MASTER as GM, parseSeatLink, pendingAt, unwrap } from '..';

const note = (text) => ({ do: 'note', text });
const kinds = (client) =>
  client.status.notices.map(({ kind, serious }) => `${kind}${serious ? '!' : ''}`);

/** The result of some work that needs faked time to pass. */
async function during(work, milliseconds = 1000) {
  await pass(milliseconds);
  return work;
}

/** Has the host serve the log that `forge` makes of its own from now on, with every hash recomputed. */
function forging(host, forge) {
  const honest = host.serve;
  host.serve = async (url, init) => {
    const { status, json } = await honest(url, init);
    const events = structuredClone(host.timeline.events);
    forge(events);
    const log = rehashed(events);
    const after = Number(new URL(url).searchParams.get('after') ?? JSON.parse(init.body).after);
    return {
      status,
      json: { ...json, lines: asText(log.slice(after + 1)), receipt: formatReceipt(log.at(-1)) },
    };
  };
}

test('two seats play a shot with no one cutting by hand, and each has the host’s log and no notice', async () => {
  const host = await TestHost.of();
  const [ana, ben] = [await host.join('Ana'), await host.join('Ben')];
  unwrap(await during(ana.order(shot({ rolls: { damage: [5, 4, 6, 3, 4, 6, 4] } }))));
  expect((await ana.settled()).table.waiting).toEqual({ for: 'answer', seats: ['Ben'] });
  unwrap(await during(ben.answer('yes')));
  expect((await ben.settled()).table.waiting).toBeNull();

  expect(audit(host)).toMatchObject({
    ok: true,
    cuts: { by: { Ben: 3 }, unused: 0 },
    rolls: { typed: 1 },
  });
  for (const seat of [ana, ben]) {
    expect(seat.stores.copy.text).toBe(host.store.text);
    expect(seat.status).toMatchObject({ connection: 'online', alarm: null, notices: [] });
  }
  expect((await host.join('Ana', ana.stores)).status.notices).toEqual([]);
});

describe('over a network that fails', () => {
  test('an order whose reply is lost is sent again, acts once, and is reported as recorded', async () => {
    const host = await TestHost.of();
    const ana = await host.join('Ana');
    const honest = host.serve;
    let lost = 0;
    host.serve = async (url, init) => {
      const reply = await honest(url, init);
      return url.endsWith('order') && lost++ === 0 ? Promise.reject(new Error('reset')) : reply;
    };
    expect((await during(ana.order(note('once')))).ok).toBe(true);
    expect([lost, host.timeline.heads.length, kinds(ana)]).toEqual([2, 2, []]);
  });

  test('the seat that loses a race is told so, and has caught up', async () => {
    const host = await TestHost.of();
    const [ana, ben] = [await host.join('Ana'), await host.join('Ben')];
    const [won, lost] = await during(Promise.all([ana.order(note('a')), ben.order(note('b'))]));
    expect([won.ok, lost.problems[0].code]).toEqual([true, 'moved-on']);
    expect((await during(ben.order(note('b')))).ok).toBe(true);
  });

  test('a device and a host that both restart in mid-cut finish the order', async () => {
    const host = await TestHost.of();
    const ben = await host.join('Ben');
    const honest = host.serve;
    host.serve = (url, init) =>
      url.endsWith('cut') ? Promise.reject(new Error('down')) : honest(url, init);
    await during(host.anaFires());
    ben.close();
    expect(pendingAt(host.timeline).cut.seat).toBe('Ben');

    host.serve = honest;
    await host.restart();
    const again = await host.join('Ben', ben.stores);
    expect([pendingAt(host.timeline), kinds(again)]).toEqual([null, []]);
    expect(audit(host).cuts).toEqual({ by: { Ben: 3 }, uncut: 0, unused: 0 });
  });

  test('a seat says that the host is away, and catches up by itself', async () => {
    const host = await TestHost.of();
    const ana = await host.join('Ana');
    const honest = host.serve;
    host.serve = () => Promise.reject(new Error('down'));
    await during(ana.wake());
    expect(ana.status.connection).toBe('offline');
    await host.post(GM, 'order', { order: END_ROUND });
    host.serve = honest;
    await pass(3000);
    expect([ana.status.connection, ana.live.timeline.receipt]).toEqual([
      'online',
      host.timeline.receipt,
    ]);
  });

  test('two tabs share one copy and one chain, and neither suspects the other', async () => {
    const host = await TestHost.of();
    const first = await host.join('Ben');
    const second = await host.join('Ben', first.stores);
    unwrap(await during(first.order(note('from the first'))));
    await during(host.anaFires());
    expect([first.stores.copy.text, kinds(first), kinds(second)]).toEqual([
      host.store.text,
      [],
      [],
    ]);
    expect([host.timeline.fold.record.chains.length, audit(host).cuts.by]).toEqual([1, { Ben: 3 }]);
  });
});

describe('the witness catches a host that', () => {
  async function afterANote() {
    const host = await TestHost.of();
    const ben = await host.join('Ben');
    await during(host.post(GM, 'order', { order: note('as it was') }));
    return { host, ben, copy: ben.stores.copy.text };
  }

  test.each([
    ['rewrites its log', (log) => (log[2].data.order.text = 'otherwise'), false, 'rewritten'],
    [
      'rewrites its log and plays on',
      (log) => (log[2].data.order.text = 'otherwise'),
      true,
      'rewritten',
    ],
    ['cuts its log short', (log) => log.pop(), false, 'removed'],
  ])('%s', async (_, forge, playsOn, words) => {
    const { host, ben, copy } = await afterANote();
    forging(host, forge);
    await during(ben.wake());
    if (playsOn) await during(host.post(GM, 'order', { order: END_ROUND }));
    await pass(26_000);
    expect([ben.status.alarm.message, ben.stores.copy.text]).toEqual([
      expect.stringContaining(words),
      copy,
    ]);
    expect((await ben.order(note('more'))).problems[0].message).toContain('has stopped');
    expect((await host.join('Ben', ben.stores)).status.alarm).toEqual(ben.status.alarm);
  });

  test('forges a face, and then gets no further cut', async () => {
    const { host, ben } = await afterANote();
    const honest = host.serve;
    forging(host, (log) => {
      const roll = log.find(({ type }) => type === 'dice-rolled')?.data;
      const by = roll?.faces[0] === 6 ? -1 : 1;
      if (roll) [roll.faces[0], roll.total] = [roll.faces[0] + by, roll.total + by];
    });
    await during(ben.wake());
    await during(host.anaFires());
    expect(ben.status.alarm.message).toMatch(/the attack roll is recorded as .* but draw 0 gives/);
    expect([ben.live.timeline.last.type, audit(host).cuts.by]).toEqual(['cut-asked', { Ben: 1 }]);
    host.serve = honest;
    expect((await host.join('Ben', ben.stores)).status.alarm).toEqual(ben.status.alarm);
  });

  test.each([
    ['has a fault at event 3: "chain-committed" is not a type of event in d6-capital', false],
    ['ends at event 1, but your copy goes on to event 2, so events were removed', true],
  ])('alarmed release 1.0.0, since its log %s; that stands: %s', async (words, stands) => {
    const { host, ben } = await afterANote();
    const alarm = { did: 'alarm', seq: 3, message: `the host’s log ${words}` };
    await ben.stores.journal.add(JSON.stringify(alarm));
    expect((await host.join('Ben', ben.stores)).status.alarm !== null).toBe(stands);
  });

  test('discards a cut', async () => {
    const { host, ben } = await afterANote();
    const honest = host.serve;
    host.serve = async (url, init) => {
      if (!url.endsWith('cut')) return honest(url, init);
      await host.post(GM, 'answer', { answer: 'uncut' });
      return { status: 409, json: { problems: [{ message: 'too late' }] } };
    };
    await during(host.anaFires());
    // It may only have come late, so it is a plain line, which stays until it is dismissed.
    const line = { kind: 'unused-cut', serious: false, unread: true };
    expect(ben.status).toMatchObject({ alarm: null, notices: [line] });
    expect((await host.join('Ben', ben.stores)).status.notices).toMatchObject([line]);
    await ben.dismissNotices();
    for (const { status } of [ben, await host.join('Ben', ben.stores)])
      expect(status.notices).toMatchObject([{ ...line, unread: false }]);
  });

  test('orders and answers in a player’s name', async () => {
    const { host, ben } = await afterANote();
    await host.post('Ben', 'order', { order: note('I surrender') });
    await host.post('Ana', 'order', { order: shot() });
    await during(host.post('Ben', 'answer', { answer: 'no' }));
    expect(kinds(ben)).toEqual(['not-sent!', 'not-sent!']);
  });

  test('alters an order that a player sent, or gives it twice', async () => {
    const { host, ben } = await afterANote();
    const honest = host.serve;
    host.serve = (url, init) =>
      honest(url, { ...init, body: init.body?.replace('never', 'gladly') });
    await during(ben.order(note('I never surrender')));
    await during(ben.order(note('Fire!')));
    await during(host.post('Ben', 'order', { order: note('Fire!') }));
    expect(ben.status.notices.map(({ seq, kind }) => [seq, kind])).toEqual([
      [3, 'not-sent'],
      [5, 'not-sent'],
    ]);
  });
});

test('standing answers are only listed, and so is another device once it is confirmed', async () => {
  const host = await TestHost.of();
  const phone = await host.join('Ben');
  unwrap(await during(phone.send('standing', { choices: { evade: false } })));
  expect(phone.status.seat.standing.choices).toEqual({ evade: false });
  await during(host.post('Ana', 'order', { order: shot() }));
  const laptop = await host.join('Ben', storesOf('laptop'));
  unwrap(await during(laptop.order(note('from the laptop'))));
  expect(kinds(phone)).toEqual(['standing', 'device!', 'not-sent!']);
  await phone.confirmDevice(laptop.status.chain);
  expect(kinds(phone)).toEqual(['standing', 'other-device', 'other-device']);
});

test.each([
  ['http://10.0.0.2:8080/#seat=a-B_1', 'http://10.0.0.2:8080/'],
  ['<https://example.org/table#seat=a-B_1>.', 'https://example.org/table/'],
  ['https://example.org/index.html?from=chat#at=4&seat=a-B_1', 'https://example.org/'],
])('%s is a seat’s link', (link, base) => {
  expect(parseSeatLink(link)).toEqual({ base, token: 'a-B_1' });
  expect(parseSeatLink(link.replace('seat=', 'b1.'))).toBeUndefined();
});
