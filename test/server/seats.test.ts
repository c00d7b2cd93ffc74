import { describe, expect, test } from 'vitest';
import { accepted, listen, startServer, stillClock } from '../support/server.js';
import { cover, everythingIn, quiet, READY } from './games.js';

const KEY = 'sixteen-or-more-random-letters';
const revisions = (...numbers) => numbers.map((revision) => `{"revision":${revision}}`);

async function invited(options) {
  const server = await startServer(options);
  const game = await server.newGame({ scenario: quiet() }, ['blue']);
  const take = (request) => server.post(`/games/${game.id}/seats`, { code: game.codes.red, ...request });
  return { ...game, server, take };
}

describe('a code', () => {
  test('opens its seat for only one of two who race for it', async () => {
    const { take } = await invited();
    expect((await Promise.all([take(), take()])).map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  test('gives the same token again to whoever has the key, and nothing to anyone else', async () => {
    const { take } = await invited();
    const { body } = await take({ key: KEY });
    expect(body).toEqual({ token: expect.any(String), seat: 'red' });
    expect(await take({ key: KEY })).toMatchObject({ status: 201, body });
    for (const other of [{}, { key: `${KEY}!` }, { key: KEY, bot: 'recruit' }])
      expect((await take(other)).status).toBe(409);
  });

  test('that is given to the bot tells the giver nothing, then or later', async () => {
    const { server, take, blue } = await invited();
    const request = { key: KEY, bot: 'recruit' };
    const before = (await blue.get()).text;
    for (const answer of [await take(request), await take(request)])
      expect([answer.status, answer.text]).toEqual([201, '{"seat":"red","bot":"recruit"}']);
    for (const other of [{}, { key: KEY }])
      expect(await take(other)).toMatchObject({
        status: 409,
        text: expect.stringContaining('given it to the bot'),
      });
    await server.settled();
    expect((await blue.get()).text).toBe(before);
    expect((await blue.send(READY)).body.turn).toBe(1);
  });

  test('is not stored, nor is its key or its token', async () => {
    const { server, take, codes, blue } = await invited();
    const { token } = accepted(await take({ key: KEY }));
    const { code } = accepted(await blue.post('/transfers'));
    const stored = everythingIn(server.data);
    expect(stored).toContain('distant');
    for (const secret of [KEY, token, code, blue.token, codes.blue, codes.red])
      expect(stored).not.toContain(secret);
  });
});

describe('a transfer', () => {
  test('moves the seat when its code is used, and shuts the old device out', async () => {
    const { server, id, blue, take } = await invited();
    const notices = await blue.listen();
    const offer = await blue.post('/transfers');
    expect(offer).toMatchObject({ status: 201, body: { side: 'blue', seat: 'blue' } });
    const { text } = await blue.send(cover('able'));

    const { token, moved } = accepted(await take({ code: offer.body.code }));
    expect(moved).toBe(true);
    expect((await server.seatAt(id, token).get()).text).toBe(text);
    const message = 'This seat has moved to another device.';
    expect(await blue.get()).toMatchObject({ status: 401, body: { message } });
    for (const { closed } of [notices, await blue.listen()])
      expect(await closed).toEqual({ code: 4401, reason: message });
    expect((await take({ code: offer.body.code })).status).toBe(409);
  });

  test('replaces an earlier offer, and cannot be given to the bot or undone by a retry', async () => {
    const { server, id, take } = await invited();
    const red = server.seatAt(id, accepted(await take({ key: KEY })).token);
    const [first, second] = [accepted(await red.post('/transfers')), accepted(await red.post('/transfers'))];
    expect((await take({ code: first.code })).status).toBe(403);
    expect((await take({ code: second.code, bot: 'recruit' })).status).toBe(409);
    accepted(await take({ code: second.code }));
    expect((await take({ key: KEY })).status).toBe(409);
  });
});

describe('notices', () => {
  test("come at once, and then only when the seat's own view changes", async () => {
    const { blue, red } = await (await startServer()).newGame({ scenario: quiet() });
    const { heard } = await blue.listen();
    await red.send(cover('distant'));
    await red.send(READY);
    await blue.send(cover('nobody'));
    expect(await heard()).toEqual(revisions(0));
    await blue.send(cover('able'));
    await blue.send(cover('able'));
    expect(await heard()).toEqual(revisions(0, 1));
  });

  test('count the same whoever is ready last', async () => {
    const { blue, red } = await (await startServer()).newGame({ scenario: quiet() });
    const sockets = [await blue.listen(), await red.listen()];
    for (const seat of [blue, red]) await seat.send(READY);
    for (const { heard } of sockets) expect(await heard()).toEqual(revisions(0, 1, 2));
  });

  test.each(['{"token":"wrong"}', '{"token":1}', 'null', 'hello'])(
    'are refused after %s',
    async (greeting) => {
      const { server, id } = await invited();
      const { closed, heard } = await listen(server.origin, id, greeting);
      expect([(await closed).code, await heard()]).toEqual([4401, []]);
    },
  );

  test('end for a socket that says too much, says nothing, or stops answering', async () => {
    const clock = stillClock();
    const { server, id, blue } = await invited({ clock });
    expect((await (await listen(server.origin, id, 'x'.repeat(2000))).closed).code).toBe(1009);
    const silent = await listen(server.origin, id);
    const dead = await listen(server.origin, id, JSON.stringify({ token: blue.token }), { autoPong: false });
    const live = await blue.listen();
    for (let ping = 0; ping < 2; ping++) {
      clock.advance(30_000);
      // Once for the ping to arrive, and once for its answer to go back.
      await live.heard();
      await live.heard();
    }
    expect([(await silent.closed).code, (await dead.closed).code]).toEqual([4408, 1006]);
    await blue.send(READY);
    expect(await live.heard()).toEqual(revisions(0, 1));
  });
});
