import { GAMES } from './games.ts';
import { mountPage } from './start-page.tsx';
import { TOOLS } from './tools.ts';

mountPage({ title: 'Grudge', games: GAMES }, TOOLS);
