import { writeCommand } from '../../../engine/commands.ts';
import { followEvents } from '../../../engine/events.ts';
import { NOBODY, SECONDS_PER_TICK } from '../../../engine/world.ts';
import { centreX, centreY } from '../../../level/grid.ts';
import { markAtEdge } from '../../../render/indicators.ts';
import type { Devices, GameView } from '../../../render/mode-view.ts';
import { WHITE } from '../../../render/palette.ts';
import { KILL } from '../events.ts';
import { nameOf } from '../explain.ts';
import type { Deathmatch } from '../mode.ts';
import { EYESIGHT } from '../tuning.ts';
import { Chart } from './chart.ts';
import { compileDossier } from './dossier.ts';
import { drawFighter } from './draw-fighters.ts';
import { drawPads } from './draw-items.ts';
import { showEvent } from './happenings.ts';
import { describeHud, FEED_LINES, type Kill } from './hud.ts';
import { readCommand } from './player-command.ts';
import { colourOf, createScene, isFighterVisible, overlook, placeOf, PRIORITY, type Scene } from './scene.ts';
import { describeStandings } from './standings.ts';
import { TeamTalk } from './team-talk.ts';

const PLAYER_VIEW_CELLS = 22;
/** The view leans this many cells toward a pointer at the screen's edge. */
const LEAN_CELLS = 5;

function followPlayer(scene: Scene, seconds: number): void {
  const { game, stage, controls, viewer } = scene;
  const { camera, effects } = stage;
  const pointer = effects.isCalm ? undefined : controls.pointer;
  const lean = {
    x: pointer ? (pointer.x / camera.width - 0.5) * LEAN_CELLS : 0,
    y: pointer ? ((2 * pointer.y) / camera.height - 1) * LEAN_CELLS : 0,
  };
  const following = { cells: PLAYER_VIEW_CELLS, lean, isTouched: controls.device === 'touch' };
  camera.follow(placeOf(scene, viewer), game.state.arena.grid, following, seconds);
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

/** Sight and guns reach further than the screen does, so an enemy in sight beyond it shows at its edge. */
function markEnemies(scene: Scene): void {
  const { game, stage, viewer } = scene;
  const { fighters, Fighter } = game.state;
  for (const other of fighters) {
    if (Fighter.alive[other] === 0 || Fighter.team[other] === Fighter.team[viewer] || !isFighterVisible(scene, other))
      continue;
    markAtEdge(stage, placeOf(scene, viewer), placeOf(scene, other), nameOf(game, other), colourOf(game, other));
  }
}

function drawArena(scene: Scene, gameSeconds: number, seconds: number): void {
  const { viewer, shown, scenery } = scene;
  const { fighters, Fighter } = scene.game.state;
  if (viewer === NOBODY) {
    overlook(scene, fighters[0], seconds);
    scenery.fog.switchOff();
  } else {
    followPlayer(scene, seconds);
    scenery.fog.lookFrom(shown.x[viewer], shown.y[viewer], EYESIGHT.rangeCells);
  }
  nameSectors(scene);
  drawPads(scene, gameSeconds, viewer !== NOBODY);
  for (const fighter of fighters) {
    if (Fighter.alive[fighter] === 1 && isFighterVisible(scene, fighter)) drawFighter(scene, fighter, gameSeconds);
  }
  if (viewer !== NOBODY) markEnemies(scene);
}

export interface DeathmatchView extends GameView {
  readonly scene: Scene;
}

export function mountDeathmatch(game: Deathmatch, devices: Devices, players: readonly number[]): DeathmatchView {
  const scene = createScene(game, devices, players.at(0) ?? NOBODY);
  const { viewer, shown } = scene;
  const { world } = game;
  const talk = new TeamTalk(scene);
  const chart = viewer === NOBODY ? undefined : new Chart(scene);
  const readEvents = followEvents(world.events);
  let kills: Kill[] = [];

  return {
    scene,
    beforeTick() {
      shown.beforeTick();
      if (viewer !== NOBODY) writeCommand(game.Command, viewer, readCommand(scene, viewer));
    },
    afterTick() {
      // After a rewind, the same kills come again.
      if (kills.some(({ tick }) => tick >= world.tick)) kills = [];
      chart?.look();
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
    afterSeek: () => shown.beforeTick(),
    draw(blend, seconds) {
      const gameSeconds = (world.tick + blend) * SECONDS_PER_TICK;
      shown.update(blend);
      if (scene.takeover.draw) scene.takeover.draw(gameSeconds, seconds);
      else drawArena(scene, gameSeconds, seconds);
      talk.draw();
    },
    hud: () => ({ ...describeHud(scene, kills), speech: talk.lines() }),
    minimap: chart && (() => chart.minimap(talk.marks())),
    standings: () => describeStandings(scene),
    // Online, the minds are on the server.
    dossier: viewer === NOBODY || game.settings.online ? undefined : () => compileDossier(game, viewer),
  };
}
