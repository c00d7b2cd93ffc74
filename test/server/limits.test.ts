import { expect, test } from 'vitest';
import { BOT_SECONDS, DEADLINE_SECONDS, SERVER_LIMITS } from '../../src/server/limits.js';
import { page } from '../docs/pages.js';
import { accepted, listen, startServer, stillClock } from '../support/server.js';
import { cover, quiet, READY } from './games.js';

async function statuses(times, send) {
  const answers = [];
  while (answers.length < times) answers.push((await send(answers.length)).status);
  return answers;
}

test("a seat's allowance of requests is its own, and no header counts it", async () => {
  const server = await startServer({ limits: { requestsAMinuteFromSeat: 2, requestsAMinuteFromAddress: 3 } });
  const { id, blue, red } = await server.newGame({ scenario: quiet() });
  expect(await statuses(3, () => red.get())).toEqual([200, 200, 429]);
  expect(await statuses(2, (n) => server.get(`/games/${id}`, `guess-${n}`))).toEqual([401, 429]);
  expect(await red.get()).toMatchObject({
    body: { message: expect.stringContaining('limit of 2 requests a minute. Try again in') },
    headers: { 'retry-after': expect.any(String) },
  });
  const { status, rawHeaders } = await blue.get();
  expect([status, rawHeaders.join()]).toEqual([200, expect.not.stringContaining('ratelimit')]);
});

test.each([
  [false, ['192.0.2.1', '192.0.2.2'], 429],
  [true, ['192.0.2.1', '192.0.2.2'], 200],
  [true, ['2001:db8::1', '2001:db8::2'], 429],
  [true, ['2001:db8::1', '2001:db8:1::1'], 200],
  [true, ['192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9'], 429],
])('with trustProxy %s, the second of %j gets %i', async (trustProxy, senders, second) => {
  const { fetchPath } = await startServer({ trustProxy, limits: { requestsAMinuteFromAddress: 1 } });
  const send = (n) => fetchPath('GET', '/api/v1/health', { headers: { 'x-forwarded-for': senders[n] } });
  expect(await statuses(2, send)).toEqual([200, second]);
});

test('an address may start only so many games an hour', async () => {
  const { post } = await startServer({ limits: { newGamesAnHourFromAddress: 2 } });
  expect(await statuses(3, () => post('/games', { scenario: 'boot-camp' }))).toEqual([201, 201, 429]);
});

test('finished and idle games make room for new ones, and are kept', async () => {
  const clock = stillClock();
  const server = await startServer({ clock, limits: { gamesInPlay: 1 } });
  const start = () => server.newGame({ scenario: quiet() });
  const finished = await start();
  await expect(start()).rejects.toThrow('429: {"message":"This server has its limit of 1 game in play');
  await finished.blue.send({ kind: 'concede' });
  const idle = await start();
  clock.advance(24 * 3_600_000);
  await start();
  accepted(await finished.blue.get('/record'));
  expect((await idle.blue.send(READY)).body.status).toBe('waiting');
});

test('a seat that has sent its limit of commands can still concede', async () => {
  const { blue } = await (
    await startServer({ limits: { commandsFromSeat: 2 } })
  ).newGame({ scenario: quiet() });
  expect(await statuses(3, (look) => blue.send(cover('able', look)))).toEqual([200, 200, 429]);
  expect((await blue.send({ kind: 'concede' })).body.status).toBe('over');
});

test("a seat's oldest socket gives way to its newest", async () => {
  const { blue } = await (await startServer({ limits: { socketsOnSeat: 1 } })).newGame({ scenario: quiet() });
  const [oldest, newest] = [await blue.listen(), await blue.listen()];
  await blue.send(READY);
  expect([(await oldest.closed).code, (await newest.heard()).length]).toEqual([4429, 2]);
});

test.each(['sockets', 'socketsFromAddress'])('%s are limited, and counted out again', async (limit) => {
  const server = await startServer({ limits: { [limit]: 1 } });
  const { id, blue } = await server.newGame({ scenario: quiet() });
  const first = await listen(server.origin, id);
  expect((await (await blue.listen()).closed).code).toBe(4429);
  first.socket.close();
  await expect.poll(async () => (await blue.listen()).heard(), { timeout: 10_000 }).toHaveLength(1);
});

test('every limit is stated', () => {
  const stated = page('docs/server.md').split('## Limits')[1].split('\n## ')[0];
  const size = (bytes) => (bytes >= 1e9 ? `${bytes / 1e9} GB` : `${bytes / 1e6} MB`);
  for (const [name, limit] of Object.entries(SERVER_LIMITS))
    expect(stated, name).toContain(` ${name.endsWith('Bytes') ? size(limit) : limit.toLocaleString('en')} `);
  expect(stated).toContain(` ${BOT_SECONDS} seconds`);
  expect(stated).toContain(`${DEADLINE_SECONDS.least} seconds to ${DEADLINE_SECONDS.most / 86_400} days`);
});
