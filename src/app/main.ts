import { GAMES } from './games.ts';
import { mountPage } from './start-page.tsx';
import { TOOLS } from './tools.ts';

mountPage({ title: 'Grudge', games: GAMES }, TOOLS);

// Browsers offer this only over https and on loopback. Without it the game works, but not offline.
if (import.meta.env.PROD)
  addEventListener('load', () => navigator.serviceWorker?.register('service-worker.js').catch(() => {}));
