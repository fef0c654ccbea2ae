import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Serves the built page, gzipped. Its files are listed once, and nothing else on the disk can be asked for. */
export function servePageFiles(folder: string): RequestListener {
  return sirv(folder, {
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      // An asset's name holds the hash of its content.
      response.setHeader('cache-control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
}
