import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { cellAt } from '../../../level/grid.ts';
import { RADIANS_PER_UNIT } from '../../../math/angle.ts';
import type { MapMark, Minimap } from '../../../render/minimap.ts';
import { mixColours, sectorColour, WHITE } from '../../../render/palette.ts';
import { ITEM_COLOURS } from './draw-items.ts';
import { colourOf, isFighterVisible, isVisible, placeOf, type Scene, type Sight } from './scene.ts';

const LOOK_TICKS = 6;
/** An enemy lost from view fades from where it was last seen. */
const TRAIL_TICKS = 4 * TICKS_PER_SECOND;
const UNVISITED = 0x343e5c;

/** What a player has come to know in this match. Like a bot, they are given the walls and nothing else. */
export class Chart {
  private readonly scene: Sight;
  private readonly visited: Map<number, number> = new Map();
  /** Each pad and fighter as it was when last seen. */
  private readonly pads: Map<number, MapMark> = new Map();
  private readonly fighters: Map<number, MapMark & { tick: number; deaths: number }> = new Map();

  constructor({ game, stage, viewer }: Scene) {
    // Not the drawn places, which lag: an enemy drawn where it died would give away where it has come back.
    this.scene = { game, stage, viewer, shown: game.state.Position };
  }

  /** Call after each tick. */
  look(): void {
    const { scene } = this;
    const { game, viewer } = scene;
    const { world, pads, fighters, Position, Pad, Fighter } = game.state;
    if (world.tick % LOOK_TICKS !== 0 && this.visited.size > 0) return;
    const sector = this.sector();
    this.visited.set(sector, mixColours(sectorColour(sector), WHITE, 0.12));
    for (const pad of pads) {
      if (!isVisible(scene, Position.x[pad], Position.y[pad])) continue;
      const opacity = world.tick >= Pad.readyTick[pad] ? 1 : 0.4;
      this.pads.set(pad, { ...placeOf(scene, pad), shape: 'item', colour: ITEM_COLOURS[Pad.kind[pad]], opacity });
    }
    for (const fighter of fighters) {
      // Online, a fighter out of sight is also not alive, so only the scoreboard tells of a death.
      const deaths = Fighter.deaths[fighter];
      if (this.fighters.get(fighter)?.deaths !== deaths) this.fighters.delete(fighter);
      if (fighter !== viewer && Fighter.alive[fighter] === 1 && isFighterVisible(scene, fighter)) {
        const shape = Fighter.team[fighter] % 2 === 0 ? 'round' : 'square';
        this.fighters.set(fighter, {
          ...placeOf(scene, fighter),
          shape,
          colour: colourOf(game, fighter),
          tick: world.tick,
          deaths,
        });
      }
    }
  }

  minimap(talk: readonly MapMark[]): Minimap {
    const { game, viewer } = this.scene;
    const { world, arena, Position, Fighter } = game.state;
    const centre = { x: Position.x[viewer], y: Position.y[viewer] };
    const fighters = [...this.fighters.values()]
      .map((mark) => ({ ...mark, opacity: 1 - (world.tick - mark.tick) / TRAIL_TICKS }))
      .filter(({ opacity }) => opacity > 0);
    const self = {
      ...centre,
      shape: 'arrow',
      colour: WHITE,
      radians: Fighter.facing[viewer] * RADIANS_PER_UNIT,
    } as const;
    return {
      grid: arena.grid,
      centre,
      caption: arena.sectorNames[this.sector()] ?? '',
      marks: [...this.pads.values(), ...talk, ...fighters, self],
      floorColour: (cell) => this.visited.get(arena.sectorOf[cell]) ?? UNVISITED,
    };
  }

  private sector(): number {
    const { arena, Position } = this.scene.game.state;
    return arena.sectorOf[cellAt(arena.grid, Position.x[this.scene.viewer], Position.y[this.scene.viewer])];
  }
}
