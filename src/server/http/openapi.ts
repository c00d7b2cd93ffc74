import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { z } from 'zod';
import { API } from '../../protocol/messages.js';
import { refusal } from './schemas.js';

/** How a route is described. */
export interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly description?: string;
  readonly needsToken?: boolean;
  readonly body?: z.ZodType;
  readonly query?: z.ZodType;
  readonly status: number;
  readonly answer: z.ZodType;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

/** To be called before any route is added. */
export async function describeRoutes(app: FastifyInstance, version: string): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Hulldown', version, description: 'A digital umpire for double-blind wargames.' },
      servers: [{ url: API }],
      components: { securitySchemes: { seat: { type: 'http', scheme: 'bearer' } } },
    },
    transform: ({ url, route }) => {
      const operation = route.config?.operation;
      return { url, schema: operation ? describeOperation(operation) : { hide: true } };
    },
  });
}

function describeOperation({ needsToken, body, query, status, answer, ...words }: Operation): FastifySchema {
  return {
    ...words,
    security: needsToken ? [{ seat: [] }] : [],
    ...(body && { body: jsonSchema(body) }),
    ...(query && { querystring: jsonSchema(query) }),
    response: {
      [status]: { description: words.summary, ...jsonSchema(answer) },
      '4xx': { description: 'A refusal, which has changed nothing.', ...jsonSchema(refusal) },
      '5xx': { description: 'The server could not do it. It is safe to send again.', ...jsonSchema(refusal) },
    },
  };
}

function jsonSchema(schema: z.ZodType): object {
  const json = z.toJSONSchema(schema, {
    io: 'input',
    // Our fields carry notes of their own, which are no part of JSON Schema.
    override: ({ jsonSchema: part }) => {
      if (part.choices) part.examples = part.choices as unknown[];
      delete part.choices;
      delete part.whole;
    },
  });
  delete json.$schema;
  return json;
}
