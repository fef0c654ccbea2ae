import { TICKS_PER_SECOND } from '../../../engine/world.ts';
import { Brick, Drop } from '../../../level/bricks.ts';
import { BALL_HEIGHT, drawBall, drawCall, drawPaddle } from '../../../render/court/pieces.ts';
import { COURT_HEIGHT, drawRail } from '../../../render/court/scenery.ts';
import { DROP_LOOKS } from '../../../render/level-colours.ts';
import { BACKGROUND, mixColours, WHITE } from '../../../render/palette.ts';
import { slotX, slotY } from '../rules/field.ts';
import { isInPlay } from '../rules/state.ts';
import { BRICK_CELLS, DROPS } from '../tuning.ts';
import { colourOfBrick, DANGER_COLOUR, PILOT_COLOUR, PLAYER_COLOUR, type Scene } from './scene.ts';

const FLASH_TICKS = 9;
const MORTAR_CELLS = 0.1;
const RIVET_COLOUR = 0xaab3cc;

function flashSince({ game }: Scene, tick: number): number {
  return Math.max(0, 1 - (game.world.tick - tick) / FLASH_TICKS);
}

/** Dark print on a bright piece. */
function stamp({ stage: { labels, camera } }: Scene, text: string, x: number, y: number, height: number): void {
  labels.text(text, x, y, height, { pixels: camera.pixelsPerCell * 0.66, colour: BACKGROUND, drop: 1, isPlain: true });
}

/** Print lies over every shape, so a brick's number would show through a drop that passes above it. */
function isUnderDrop({ game, shown }: Scene, x: number, y: number): boolean {
  const { drops, Falling } = game.state;
  return drops.some(
    (drop) => Falling.kind[drop] !== Drop.none && shown.x[drop] === x && Math.abs(shown.y[drop] - y) < 0.8,
  );
}

function drawBrick(scene: Scene, slot: number, brick: number, tint: number | undefined): void {
  const { box, neon, glow } = scene.stage.shapes;
  const { field } = scene.game.state;
  const [x, y] = [slotX(field, slot), slotY(field, slot)];
  const [length, width] = [BRICK_CELLS - MORTAR_CELLS, 1 - MORTAR_CELLS];
  const colour = mixColours(
    tint ?? colourOfBrick(scene, slot, brick),
    WHITE,
    flashSince(scene, scene.brickHitTick[slot]),
  );
  box.add(x, y, BALL_HEIGHT, 0, length, width, COURT_HEIGHT, colour, 0.88);
  neon.add(x, y - width / 2 + 0.05, COURT_HEIGHT, 0, length, 0.1, 0.02, mixColours(colour, WHITE, 0.45));
  if (brick === Brick.unbreakable) {
    for (const side of [-0.68, 0.68]) neon.add(x + side, y, COURT_HEIGHT, 0, 0.16, 0.16, 0.06, RIVET_COLOUR);
    return;
  }
  glow.add(x, y, 0.03, 0, 4.5, 3.2, 1, colour, 0.22);
  if (!isUnderDrop(scene, x, y)) stamp(scene, brick === Brick.explosive ? '✱' : String(brick), x, y, COURT_HEIGHT);
}

/** `tintOf` can give a brick another colour than its own. */
export function drawField(scene: Scene, tintOf?: (slot: number) => number | undefined): void {
  const { shapes } = scene.stage;
  const { field } = scene.game.state;
  const { width, height } = field.walls;
  drawRail(shapes, 0, height, 0, 0);
  drawRail(shapes, 0, 0, width, 0);
  drawRail(shapes, width, 0, width, height);
  shapes.beam.line(0, height, width, height, 0.02, 0.12, DANGER_COLOUR, 0.7);
  field.bricks.forEach((brick, slot) => brick !== Brick.none && drawBrick(scene, slot, brick, tintOf?.(slot)));
}

function drawDrops(scene: Scene): void {
  const { game, stage, shown } = scene;
  const { drops, Falling } = game.state;
  const height = COURT_HEIGHT + 0.2;
  for (const drop of drops.filter((each) => Falling.kind[each] !== Drop.none)) {
    const { letter, colour } = DROP_LOOKS[Falling.kind[drop]];
    const [x, y, size] = [shown.x[drop], shown.y[drop], 1.6 * DROPS.halfCells];
    stage.shapes.disc.add(x, y, height, 0, size, size, 1, colour);
    stage.shapes.ring.add(x, y, height + 0.02, 0, size * 1.15, size * 1.15, 1, WHITE);
    stage.shapes.glow.add(x, y, 0.05, 0, 4, 4, 1, colour, 0.7);
    stamp(scene, letter, x, y, height);
  }
}

export function drawPlay(scene: Scene): void {
  const { game, stage, shown, trails } = scene;
  const { court, balls, Run, paddle } = game.state;
  const own = Run.isPiloted[paddle] ? PILOT_COLOUR : PLAYER_COLOUR;
  const colour = Run.isWrecking[paddle] ? DANGER_COLOUR : Run.fire[paddle] > 0 ? DROP_LOOKS[Drop.fire].colour : own;
  drawPaddle(stage.shapes, court, shown, paddle, own, flashSince(scene, scene.paddleHitTick));
  for (const ball of balls.subarray(0, Run.balls[paddle])) {
    const [x, y] = [shown.x[ball], shown.y[ball]];
    trails[ball].draw(stage.shapes, x, y, court.ballRadius * (colour === own ? 2 : 3.4), colour);
    drawBall(stage.shapes, court, x, y, colour);
    if (colour !== own) stage.shapes.glow.add(x, y, COURT_HEIGHT + 0.1, 0, 3, 3, 1, colour, 1.2);
  }
  drawDrops(scene);
}

/** The stage's name and the countdown before a serve, and the cheer after the last brick. */
export function drawCalls({ game, stage }: Scene): void {
  const { set, field, Run, paddle } = game.state;
  const { labels, camera } = stage;
  const [x, y] = [field.walls.width / 2, field.walls.height - 9];
  if (isInPlay(game.state)) return;
  if (Run.nextStageIn[paddle] > 0) return drawCall(stage, 'Stage cleared', x, y - 3, WHITE, 0.5);
  const { name, author } = set.stages[Run.stage[paddle]];
  const seconds = Run.serveIn[paddle] / TICKS_PER_SECOND;
  const title = `Stage ${Run.stage[paddle] + 1}: ${name}${author ? `, by ${author}` : ''}`;
  labels.text(title, x, y + 0.2, 1, { pixels: camera.pixelsPerCell * Math.min(1.1, 44 / title.length), colour: WHITE });
  drawCall(stage, String(Math.ceil(seconds)), x, y + 3.6, WHITE, Math.ceil(seconds) - seconds);
}
