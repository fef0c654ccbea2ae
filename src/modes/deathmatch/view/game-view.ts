import { writeCommand } from '../../../engine/commands.ts';
import { followEvents } from '../../../engine/events.ts';
import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import type { Devices, GameView } from '../../../render/mode-view.ts';
import { WHITE } from '../../../render/palette.ts';
import { KILL } from '../events.ts';
import type { Deathmatch } from '../mode.ts';
import { EYESIGHT } from '../tuning.ts';
import { compileDossier } from './dossier.ts';
import { drawFighter } from './draw-fighters.ts';
import { drawPads } from './draw-items.ts';
import { showEvent } from './happenings.ts';
import { describeHud, describeStandings, FEED_LINES, type Kill } from './hud.ts';
import { DeathmatchMinds } from './minds-view.ts';
import { readCommand } from './player-command.ts';
import { createScene, isFighterVisible, PRIORITY, type Scene } from './scene.ts';
import { TeamTalk } from './team-talk.ts';

const PLAYER_VIEW_CELLS = 22;
/** The view leans this many cells toward a pointer at the screen's edge, which brings all of sight within reach. */
const LEAN_CELLS = 5;
/** A larger arena is too small to read when shown whole. */
const WIDEST_VIEW = { across: 90, down: 64 };

function followPlayer({ stage: { camera }, controls: { pointer }, shown, viewer }: Scene, seconds: number): void {
  const leanX = pointer ? (pointer.x / camera.width - 0.5) * LEAN_CELLS : 0;
  const leanY = pointer ? ((2 * pointer.y) / camera.height - 1) * LEAN_CELLS : 0;
  camera.frame(shown.x[viewer] + leanX, shown.y[viewer] + leanY, PLAYER_VIEW_CELLS, PLAYER_VIEW_CELLS, seconds);
}

function overlook({ game, stage: { camera }, shown }: Scene, fighter: number, seconds: number): void {
  const { width, height } = game.state.arena.grid;
  if (width <= WIDEST_VIEW.across && height <= WIDEST_VIEW.down) camera.fit(width, height, seconds);
  else camera.frame(shown.x[fighter], shown.y[fighter], 60, 52, seconds);
}

function nameSectors({ game, stage: { labels, camera } }: Scene): void {
  const { grid, sectorNames } = game.state.arena;
  const { centreOf, cellsOf } = game.minds.sectors;
  sectorNames.forEach((name, sector) => {
    const room = (Math.sqrt(cellsOf[sector].length) * camera.pixelsPerCell * 1.1) / name.length;
    const pixels = Math.min(room, 8 + camera.pixelsPerCell * 0.2);
    if (pixels < 8) return;
    const cell = centreOf[sector];
    labels.tag(name.toUpperCase(), centreX(grid, cell), centreY(grid, cell) - 1.2, 0, {
      pixels,
      colour: WHITE,
      opacity: 0.4,
      priority: PRIORITY.sector,
    });
  });
}

export function mountDeathmatch(game: Deathmatch, devices: Devices, players: readonly number[]): GameView {
  const scene = createScene(game, devices, players.at(0) ?? NOBODY);
  const { viewer, shown, scenery } = scene;
  const { world, fighters, Fighter } = game.state;
  const minds = new DeathmatchMinds(scene);
  const talk = new TeamTalk(scene);
  const readEvents = followEvents(world.events);
  let kills: Kill[] = [];

  return {
    minds,
    beforeTick() {
      shown.beforeTick();
      if (viewer !== NOBODY) writeCommand(game.Command, viewer, readCommand(scene, viewer));
    },
    afterTick() {
      // After a rewind, the same kills come again.
      if (kills.some(({ tick }) => tick >= world.tick)) kills = [];
      readEvents((slot) => {
        showEvent(scene, slot);
        talk.listen(slot);
        const { type, actor, subject, value } = world.events;
        if (type[slot] !== KILL) return;
        const id = (kills.at(-1)?.id ?? 0) + 1;
        kills = [
          ...kills,
          { id, tick: world.tick, killer: actor[slot], victim: subject[slot], weapon: value[slot] },
        ].slice(-FEED_LINES);
      });
    },
    draw(blend, seconds) {
      const gameSeconds = (world.tick + blend) * SECONDS_PER_TICK;
      const { focus } = minds;
      shown.update(blend);
      if (focus || viewer === NOBODY) overlook(scene, focus?.bot ?? fighters[0], seconds);
      else followPlayer(scene, seconds);
      // The heat map needs the whole floor lit; the fighters that the player cannot see stay hidden all the same.
      if (focus || viewer === NOBODY) scenery.fog.switchOff();
      else scenery.fog.lookFrom(shown.x[viewer], shown.y[viewer], EYESIGHT.rangeCells);

      if (focus) minds.draw(focus);
      else nameSectors(scene);
      if (!focus) drawPads(scene, gameSeconds, viewer !== NOBODY);
      talk.draw();
      for (const fighter of fighters) {
        const isShown = fighter === focus?.bot || isFighterVisible(scene, fighter);
        if (Fighter.alive[fighter] === 1 && isShown) drawFighter(scene, fighter, gameSeconds);
      }
    },
    hud() {
      const hud = describeHud(scene, kills);
      return { ...hud, feed: [...(hud.feed ?? []), ...talk.lines()] };
    },
    standings: () => describeStandings(scene),
    // Online, the minds are on the server.
    dossier: viewer === NOBODY || game.settings.online ? undefined : () => compileDossier(game, viewer),
  };
}
