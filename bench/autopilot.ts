// How Breaker's autopilot fares on each stage of a brick set, and how well it shoots.
import { readFileSync } from 'node:fs';
import { followEvents } from '../src/engine/events.ts';
import { TICKS_PER_SECOND } from '../src/engine/world.ts';
import { builtInLevel } from '../src/level/built-in.ts';
import { expectLevel } from '../src/level/level.ts';
import { importLevel } from '../src/level/read-level.ts';
import { Match } from '../src/match/match.ts';
import { BRICK_BROKEN, BRICK_HIT, PADDLE_HIT } from '../src/modes/breaker/events.ts';
import { breaker, type Breaker } from '../src/modes/breaker/mode.ts';
import { NO_SLOT } from '../src/modes/breaker/rules/field.ts';
import { isWon } from '../src/modes/breaker/rules/state.ts';
import { readFlags } from './workloads/inputs.ts';
import { median } from './workloads/measure.ts';

const flags = readFlags({ level: 'classic', games: 100 });
const loaded = builtInLevel(flags.level) ?? (await importLevel(readFileSync(flags.level), flags.level)).level;
const level = expectLevel(loaded, 'bricks');
const totals = {
  games: 0,
  cleared: 0,
  gamesLosingALife: 0,
  gamesWrecking: 0,
  longestSeconds: 0,
  shots: 0,
  onTarget: 0,
};

function play(stage: number, seed: number): number {
  const match = new Match<Breaker>(breaker, { level, seed, settings: { stage, lastStage: stage } });
  const { game } = match;
  const { Run, paddle } = game.state;
  const { type, subject } = game.world.events;
  const readEvents = followEvents(game.world.events);
  let [planned, flying, wrecked] = [NO_SLOT, NO_SLOT, 0];
  // Only shots with one ball in play count, since another ball could get to the brick first.
  const note = (slot: number): void => {
    if (![PADDLE_HIT, BRICK_HIT, BRICK_BROKEN].includes(type[slot])) return;
    if (flying !== NO_SLOT) totals.shots++;
    if (flying !== NO_SLOT && type[slot] !== PADDLE_HIT && subject[slot] === flying) totals.onTarget++;
    flying = type[slot] === PADDLE_HIT && Run.balls[paddle] === 1 ? planned : NO_SLOT;
  };
  while (!game.isOver() && match.tick < 3 * 3600 * TICKS_PER_SECOND) {
    planned = game.pilot.Plan.struck[paddle];
    match.step();
    readEvents(note);
    wrecked |= Run.isWrecking[paddle];
  }
  totals.games++;
  totals.cleared += Number(isWon(game.state));
  totals.gamesLosingALife += Number(Run.livesLost[paddle] > 0);
  totals.gamesWrecking += wrecked;
  return Math.round(match.tick / TICKS_PER_SECOND);
}

const medianSeconds = level.stages.map((_, index) => {
  const seconds = Array.from({ length: flags.games }, (_each, game) => play(index + 1, game + 1));
  totals.longestSeconds = Math.max(totals.longestSeconds, ...seconds);
  return median(seconds);
});
console.log(JSON.stringify({ ...totals, medianSeconds }));
