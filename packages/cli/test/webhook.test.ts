import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { shot } from '@broadside/engine/testing';
import { expect, onTestFinished, test } from 'vitest';
import { Webhook } from '../src/host/webhook';
import { hostedDuel, startHost } from './hosting';

const PATH = '/api/webhooks/1234/s3cret-token';
const RETRY_AFTER = 0.05;

const REPLIES = {
  posted: [200, { id: '1' }],
  forum: [
    400,
    {
      message: 'Webhooks posted to forum channels must have a thread_name or thread_id',
      code: 220001,
    },
  ],
  limited: [
    429,
    { message: 'You are being rate limited.', retry_after: RETRY_AFTER, global: false },
  ],
  invalid: [400, { message: 'Invalid Form Body', code: 50035 }],
  deleted: [404, { message: 'Unknown Webhook', code: 10015 }],
  down: [502],
};

/** A stand-in for Discord with its limit on a post's length. It gives the scripted replies first. */
async function discord(...script) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const fits = body.content.length > 0 && body.content.length <= 2000;
    const reply = (await script.shift()) ?? (fits ? 'posted' : 'invalid');
    requests.push({ ...body, url: request.url, reply, at: performance.now() });
    const [status, content] = REPLIES[reply];
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(content));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const address = new URL(`http://127.0.0.1:${server.address().port}${PATH}`);
  const [warnings, heard] = [[], []];
  return {
    address,
    requests,
    warnings,
    heard,
    webhook: new Webhook(
      address,
      (warning) => warnings.push(warning),
      (until) => heard.push(until),
    ),
    posted: () => requests.flatMap(({ reply, content }) => (reply === 'posted' ? content : [])),
  };
}

const news = (text, until) => ({ lines: [{ role: 'paragraph', text }], until });
const note = (text) => ({ do: 'note', text });

test('orders and waits are posted with the receipt, and a stuck channel holds nothing up', async () => {
  let unstick;
  const { address, requests, posted } = await discord(
    new Promise((resolve) => (unstick = resolve)),
  );
  const { place, gm, Ana, said } = await hostedDuel('--webhook', address.href);
  const noted = await gm('order', { after: 0, order: { do: 'note', text: '@everyone look' } });
  const shotAt = await Ana('order', { after: 1, order: shot() });
  unstick();

  await expect.poll(() => posted().join('\n')).toContain(shotAt.receipt);
  expect(posted()[0]).toContain(noted.receipt);
  expect(posted()[1]).toContain('Waiting for Ben');
  expect(requests.map(({ allowed_mentions }) => allowed_mentions)).toEqual([
    { parse: [] },
    { parse: [] },
  ]);
  expect(JSON.stringify(shotAt) + place.read('log') + said()).not.toContain('s3cret');
});

test('a 429 is tried again no sooner than it says, and a 502 is tried again', async () => {
  const { webhook, requests, posted } = await discord('limited', 'down');
  webhook.post(news('one'));
  webhook.post(news('two'));
  await expect.poll(posted).toEqual(['one', 'two']);
  // Timers may fire a millisecond early by another clock.
  expect(requests[1].at - requests[0].at).toBeGreaterThan(1000 * RETRY_AFTER - 2);
});

test('a long text is split into posts that Discord takes', async () => {
  const { webhook, posted, warnings } = await discord();
  const words = 'broadside '.repeat(500).trim();
  webhook.post(news(words));
  await expect
    .poll(() =>
      posted()
        .join(' ')
        .match(/broadside/g),
    )
    .toHaveLength(500);
  expect(warnings).toEqual([]);
});

test('a deleted webhook is reported once, without its address, and then left alone', async () => {
  const { webhook, requests, warnings } = await discord('deleted');
  webhook.post(news('one'));
  webhook.post(news('two'));
  await expect.poll(() => warnings).toEqual([expect.stringContaining('nothing more is posted')]);
  expect([requests.length, warnings[0].includes('s3cret')]).toEqual([1, false]);
});

test('Discord is asked to confirm each post, and its refusals are explained', async () => {
  const { address, webhook, requests, warnings, heard } = await discord('invalid', 'forum');
  address.search = '?thread_id=7';
  webhook.post(news('one', 1));
  webhook.post(news('two', 2));
  await webhook.close(60_000);
  expect(requests[0].url).toBe(`${PATH}?thread_id=7&wait=true`);
  expect(warnings).toEqual([
    expect.stringContaining('(Invalid Form Body), so one post was left out'),
    expect.stringContaining('This is a forum channel: add ?thread_id='),
    expect.stringContaining('The rest go out when you host'),
  ]);
  expect(heard).toEqual([1]);
});

test('however many lines wait for a slow channel, none is dropped', async () => {
  const { webhook, posted } = await discord();
  const texts = Array.from({ length: 300 }, (_, count) => `order${count}`);
  for (const text of texts) webhook.post(news(text));
  await webhook.close(60_000);
  expect(posted().join('\n').split('\n')).toEqual(texts);
});

test('what waits is sent before a host stops, or after a kill by the next host', async () => {
  const { address, requests, posted } = await discord('deleted', 'posted', 'down');
  const { place, links, gm, kill, said } = await hostedDuel('--webhook', address.href);
  await gm('order', { after: 0, order: note('first') });
  await expect.poll(() => requests).toHaveLength(1);
  expect(said()).toContain('Every order is posted to Discord');
  expect((await place.run('state', links.watch)).err).toContain('posts this battle to Discord');
  await kill();

  const again = await startHost(place, 'log', '--webhook', address.href);
  await expect.poll(posted).toEqual([expect.stringContaining('first')]);
  await gm('order', { after: 1, order: note('second') });
  await again.kill('SIGINT');
  expect(posted()).toEqual([expect.stringContaining('first'), expect.stringContaining('second')]);
});
