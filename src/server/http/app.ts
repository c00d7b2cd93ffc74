import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import type { Host } from '../games.js';
import { compressAnswers, readJsonOnly } from './bodies.js';
import { limitRates } from './callers.js';
import { Notices } from './notices.js';
import { describeRoutes } from './openapi.js';
import { refuser } from './refusals.js';
import { addRoutes } from './routes.js';
import { serveWebApp } from './web-app.js';

export interface Site {
  readonly version: string;
  readonly webRoot: string;
  readonly trustProxy: boolean;
  readonly addresses: () => readonly string[];
}

// Nothing here asks for HTTPS, which a club's network does not have.
const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' blob: data:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};

const REQUEST_MS = 60_000;
const GOING_AWAY = 1001;

export async function buildApp(
  host: Host,
  { version, webRoot, trustProxy, addresses }: Site,
): Promise<FastifyInstance> {
  const refuse = refuser(host);
  const withHeaders = (reply: FastifyReply): FastifyReply =>
    reply.headers(HEADERS).header('date', new Date(host.clock.now()).toUTCString());
  const app = Fastify({
    bodyLimit: host.limits.bodyBytes,
    requestTimeout: REQUEST_MS,
    forceCloseConnections: true,
    // Only the nearest proxy is believed, since a client can write any address before it.
    trustProxy: trustProxy && ((_address: string, hop: number): boolean => hop === 0),
    frameworkErrors: (error, request, reply) => {
      refuse(error, request, withHeaders(reply));
    },
  });
  app.setErrorHandler(refuse);
  app.addHook('onRequest', (_request, reply, done) => {
    void withHeaders(reply);
    done();
  });
  readJsonOnly(app);
  compressAnswers(app);
  await app.register(websocket, {
    options: { maxPayload: 1024 },
    preClose(done) {
      // A dead socket would hold up the stop for as long as it took to time out.
      for (const socket of app.websocketServer.clients) {
        socket.close(GOING_AWAY, 'The server is stopping.');
        socket.terminate();
      }
      app.websocketServer.close();
      done();
    },
  });
  await limitRates(app, host);
  await describeRoutes(app, version);
  addRoutes(app, host, new Notices(host), () => ({ hulldown: version, addresses: addresses() }));
  await serveWebApp(app, webRoot);
  return app;
}
