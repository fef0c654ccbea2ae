import { playBout } from '../../lab/bout.ts';
import type { Bout, Duel } from '../../lab/duel.ts';

addEventListener('message', ({ data }: MessageEvent<{ duel: Duel; bout: Bout }>) => {
  postMessage(playBout(data.duel, data.bout));
});
