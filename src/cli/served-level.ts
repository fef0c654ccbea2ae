import type { RequestListener } from 'node:http';
import { baseName } from '../level/formats/imported.ts';
import { levelToDocument } from '../level/formats/native.ts';
import { messageOf } from '../level/input-error.ts';
import { loadLevel, type LevelFlags } from './load-level.ts';

/** Serves a level beside the page, and sends a visitor to its game. Fails now if the level cannot be read. */
export async function withServedLevel(
  servePage: RequestListener,
  name: string,
  flags: LevelFlags,
): Promise<RequestListener> {
  const read = async (): Promise<string> => {
    const { level, notes } = await loadLevel(name, flags);
    return JSON.stringify({ name: baseName(name), document: levelToDocument(level), notes });
  };
  await read();
  return async (request, response) => {
    if (request.url === '/') return void response.writeHead(302, { location: '/?file' }).end();
    if (request.url !== '/served-level.json') return servePage(request, response);
    const send = (status: number, type: string, body: string): void =>
      void response
        .writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
        .end(body);
    try {
      // Read afresh for each visit, so that reloading the page shows an edit.
      send(200, 'application/json', await read());
    } catch (error) {
      send(422, 'text/plain', messageOf(error));
    }
  };
}
