import { useEffect } from 'preact/hooks';
import { generateRooms } from '../level/generate-rooms.ts';
import type { Feed } from '../match/feed.ts';
import { Match } from '../match/match.ts';
import { deathmatch } from '../modes/deathmatch/mode.ts';
import type { Shell } from '../ui/shell.ts';
import { TickClock } from './tick-clock.ts';

const TEAMS = 4;
const BOTS_PER_TEAM = 250;
const ROOMS = { across: 30, down: 20 };
const MINUTES = 10;
const FRAME_BUDGET_MS = 60;

/** A match too large to record or store: its replay and its memories would each take hundreds of megabytes. */
function createHorde(seed: number): Feed {
  const match = new Match(deathmatch, {
    seed,
    level: generateRooms('The Sprawl', ROOMS.across, ROOMS.down, seed),
    settings: { sides: Array.from({ length: TEAMS }, () => ({ size: BOTS_PER_TEAM })), minutes: MINUTES },
  });
  const clock = new TickClock();
  return {
    match,
    players: [],
    isOver: () => match.game.isOver(),
    advance(seconds, isPaused, playTick) {
      if (isPaused || match.game.isOver()) return 1;
      clock.play(seconds, 1, FRAME_BUDGET_MS, () => {
        playTick(() => match.step());
        return !match.game.isOver();
      });
      return clock.blend;
    },
  };
}

/** The menu's entry has no screen of its own: it goes straight to the match. */
export function StartHorde({ shell }: { shell: Shell }): null {
  useEffect(() => {
    const game = shell.games.find(({ mode }) => mode.name === deathmatch.name)!;
    void shell.join(game, createHorde(crypto.getRandomValues(new Uint32Array(1))[0]));
  }, []);
  return null;
}
