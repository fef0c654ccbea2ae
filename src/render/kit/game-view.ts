import type { ArenaGame } from '../../ai/kit/arena-mode.ts';
import { WALKER } from '../../ai/kit/floor.ts';
import { isInSight } from '../../ai/kit/systems.ts';
import { FULL_MOVE, writeCommand } from '../../engine/commands.ts';
import { eventAt, followEvents } from '../../engine/events.ts';
import type { Seat } from '../../engine/mode.ts';
import { TICKS_PER_SECOND } from '../../engine/world.ts';
import { centreX, centreY } from '../../level/grid.ts';
import { formatClock } from '../../match/inspect/narrate.ts';
import type { Point } from '../camera.ts';
import { GridScenery } from '../grid-scenery.ts';
import { Interpolation } from '../interpolation.ts';
import type { Devices, GameView } from '../mode-view.ts';
import { mixColours, sectorColour, teamColour, WHITE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { ArenaLook } from './arena-view.ts';
import { CrewView } from './minds-view.ts';
import { nameOf } from './probe.ts';
import { describeStandings, listScores } from './scores.ts';

const FEED = { lines: 4, ticks: 6 * TICKS_PER_SECOND };
const VIEW_CELLS = 2 * WALKER.sightCells + 4;
/** A sector narrower than this on the screen goes without its name. */
const NAME_PIXELS = 58;

function drawWalker({ shapes, labels }: Stage, { x, y }: Point, { name, team, human }: Seat): void {
  const colour = teamColour(team);
  // One team is round and the other square, so that colour is not all that tells them apart.
  const figure = team === 0 ? shapes.ball : shapes.box;
  shapes.glow.add(x, y, 0.07, 0, 2.6, 2.6, 1, colour, 0.4);
  figure.add(x, y, 0.4, 0, 0.8, 0.8, 0.8, colour);
  figure.add(x, y, 0.95, 0, 0.42, 0.42, 0.4, mixColours(colour, WHITE, 0.7));
  if (human) shapes.ring.add(x, y, 0.08, 0, 1.4, 1.4, 1, WHITE);
  labels.tag(name, x, y, 1, { pixels: 12, colour: mixColours(colour, WHITE, 0.35), drop: -16, priority: 2 });
}

function nameSectors({ labels, camera }: Stage, { crew: { terrain, sectors } }: ArenaGame): void {
  sectors.centreOf.forEach((cell, sector) => {
    if (Math.sqrt(sectors.cellsOf[sector].length) * camera.pixelsPerCell < NAME_PIXELS) return;
    const style = { pixels: 11, colour: WHITE, opacity: 0.7, priority: 1 };
    labels.tag(terrain.sectorNames[sector], centreX(terrain.grid, cell), centreY(terrain.grid, cell), 0, style);
  });
}

export function mountArenaGame(
  look: ArenaLook,
  game: ArenaGame,
  { stage, controls }: Devices,
  players: readonly number[],
): GameView {
  const { state, world, crew } = game;
  const { grid, sectorOf } = state.arena;
  const player = players.at(0);
  const scenery = stage.add(new GridScenery(grid));
  const shown = new Interpolation(state.Position);
  const paintFloor = (): void =>
    scenery.paintFloor((cell) => look.floorColour?.(cell, state) ?? sectorColour(sectorOf[cell]));
  const minds = new CrewView(game, look.facts, shown, paintFloor);
  const readEvents = followEvents(world.events);
  const pointOf = (entity: number): Point => ({ x: shown.x[entity], y: shown.y[entity] });
  let feed: { id: number; tick: number; parts: [{ text: string; colour: number }] }[] = [];
  paintFloor();

  return {
    minds,
    beforeTick() {
      shown.beforeTick();
      if (player === undefined) return;
      const [moveX, moveY] = [controls.lean('left', 'right') * FULL_MOVE, controls.lean('up', 'down') * FULL_MOVE];
      writeCommand(game.Command, player, { moveX, moveY, aim: 0, buttons: 0 });
    },
    afterTick() {
      readEvents((slot) => {
        const event = eventAt(world.events, slot);
        const team = crew.teamOf(event.actor);
        const colour = team >= 0 ? teamColour(team) : WHITE;
        const text = look.describeEvent(event, (entity) => nameOf(game, entity));
        feed = feed.slice(1 - FEED.lines);
        feed.push({ id: (feed.at(-1)?.id ?? 0) + 1, tick: world.tick, parts: [{ text, colour }] });
        if (player === undefined || isInSight(grid, shown, player, event.actor)) {
          stage.effects.ripple(event.x, event.y, colour, 5, 0.6);
        }
      });
    },
    draw(blend, seconds) {
      shown.update(blend);
      const viewer = minds.focus ? undefined : player;
      if (viewer === undefined) {
        stage.camera.fit(grid.width, grid.height, seconds);
        scenery.fog.switchOff();
      } else {
        stage.camera.follow(
          pointOf(viewer),
          grid,
          { cells: VIEW_CELLS, isTouched: controls.device === 'touch' },
          seconds,
        );
        scenery.fog.lookFrom(shown.x[viewer], shown.y[viewer], WALKER.sightCells);
      }
      const isVisible = (entity: number): boolean =>
        viewer === undefined || crew.teamOf(entity) === crew.teamOf(viewer) || isInSight(grid, shown, viewer, entity);
      for (const seat of game.seats) if (isVisible(seat.entity)) drawWalker(stage, pointOf(seat.entity), seat);
      for (const prop of state.props) if (isVisible(prop)) look.drawProp(stage, pointOf(prop), prop, state);
      nameSectors(stage, game);
      if (minds.focus) minds.draw(stage, scenery, minds.focus);
    },
    hud: () => ({
      clock: formatClock(game.lastTick - world.tick),
      scores: listScores(game),
      feed: feed.filter(({ tick }) => tick <= world.tick && tick > world.tick - FEED.ticks),
      note: player === undefined || minds.focus ? undefined : look.hint?.(player, state),
    }),
    standings: () => describeStandings(game),
  };
}
