import { Tile } from '../../level/board.ts';
import { lengthOf } from '../../math/scalar.ts';
import { GRAZE, OUTSIDE, timeToCircle, type Court } from './court.ts';
import { CORNER_BIT, CORNER_X, CORNER_Y, FACE_BIT, SLOPE_BIT, STEP_X, STEP_Y } from './walls.ts';

function touchTile({ walls, Ahead }: Court, ball: number, column: number, row: number): void {
  const isInside = column >= 0 && row >= 0 && column < walls.width && row < walls.height;
  Ahead.cell[ball] = isInside ? row * walls.width + column : OUTSIDE;
}

function sweepCorner(court: Court, ball: number, column: number, row: number, corner: number): void {
  const { Position, Velocity, Ahead } = court;
  const x = Position.x[ball] - column - CORNER_X[corner];
  const y = Position.y[ball] - row - CORNER_Y[corner];
  const time = timeToCircle(x, y, Velocity.x[ball], Velocity.y[ball], court.ballRadius);
  if (time >= Ahead.time[ball]) return;
  const awayX = x + Velocity.x[ball] * time;
  const awayY = y + Velocity.y[ball] * time;
  const length = lengthOf(awayX, awayY);
  Ahead.time[ball] = time;
  Ahead.normalX[ball] = awayX / length;
  Ahead.normalY[ball] = awayY / length;
  touchTile(court, ball, column + 2 * CORNER_X[corner] - 1, row + 2 * CORNER_Y[corner] - 1);
}

function sweepSlope(court: Court, ball: number, column: number, row: number): void {
  const { walls, Position, Velocity, Ahead } = court;
  const tile = walls.tiles[row * walls.width + column];
  const normalX = tile === Tile.topLeft || tile === Tile.bottomLeft ? Math.SQRT1_2 : -Math.SQRT1_2;
  const normalY = tile === Tile.topLeft || tile === Tile.topRight ? Math.SQRT1_2 : -Math.SQRT1_2;
  const x = Position.x[ball] - column - 0.5;
  const y = Position.y[ball] - row - 0.5;
  const closing = -(Velocity.x[ball] * normalX + Velocity.y[ball] * normalY);
  const above = x * normalX + y * normalY;
  if (closing <= GRAZE || above < 0) return;
  const time = Math.max(0, (above - court.ballRadius) / closing);
  const along = (x + Velocity.x[ball] * time) * normalY - (y + Velocity.y[ball] * time) * normalX;
  if (time > Ahead.time[ball] || Math.abs(along) > Math.SQRT1_2) return;
  Ahead.time[ball] = time;
  Ahead.normalX[ball] = normalX;
  Ahead.normalY[ball] = normalY;
  touchTile(court, ball, column, row);
}

function sweepCornersAndSlopes(court: Court, ball: number, column: number, row: number, near: number): void {
  for (let bits = near & -CORNER_BIT; bits !== 0; bits &= bits - 1) {
    const bit = bits & -bits;
    if (bit < SLOPE_BIT) {
      sweepCorner(court, ball, column, row, Math.clz32(CORNER_BIT) - Math.clz32(bit));
    } else {
      const side = Math.clz32(SLOPE_BIT) - Math.clz32(bit);
      sweepSlope(court, ball, column + STEP_X[side], row + STEP_Y[side]);
    }
  }
}

/**
 * Follows a ball's centre from cell to cell, and puts the first wall that the ball touches in `Ahead`. The times
 * are exact, so no speed carries a ball through anything.
 */
export function findWallAhead(court: Court, ball: number): void {
  const { walls, Position, Velocity, Ahead, ballRadius } = court;
  const { width, near } = walls;
  const x = Position.x[ball];
  const y = Position.y[ball];
  // 1 when heading left or up. As numbers, they spare the processor branches that it could not predict.
  const backX = Number(Velocity.x[ball] < 0);
  const backY = Number(Velocity.y[ball] < 0);
  const stepX = 1 - 2 * backX;
  const stepY = 1 - 2 * backY;
  const faceX = FACE_BIT << (2 * backX);
  const faceY = FACE_BIT << (2 * backY + 1);
  const ahead = faceX | faceY | -CORNER_BIT;
  const ticksPerColumn = 1 / Math.abs(Velocity.x[ball]);
  const ticksPerRow = 1 / Math.abs(Velocity.y[ball]);
  let column = x | 0;
  let row = y | 0;
  let leavesColumn = (column + 1 - backX - x) * stepX * ticksPerColumn;
  let leavesRow = (row + 1 - backY - y) * stepY * ticksPerRow;
  Ahead.known[ball] = 1;
  Ahead.time[ball] = Infinity;

  for (;;) {
    const features = near[row * width + column] & ahead;
    if (features !== 0) {
      const toColumn = leavesColumn - ballRadius * ticksPerColumn;
      if ((features & faceX) !== 0 && toColumn <= leavesRow && toColumn <= Ahead.time[ball]) {
        Ahead.time[ball] = toColumn > 0 ? toColumn : 0;
        Ahead.normalX[ball] = -stepX;
        Ahead.normalY[ball] = 0;
        touchTile(court, ball, column + stepX, row);
      }
      const toRow = leavesRow - ballRadius * ticksPerRow;
      if ((features & faceY) !== 0 && toRow <= leavesColumn && toRow <= Ahead.time[ball]) {
        Ahead.time[ball] = toRow > 0 ? toRow : 0;
        Ahead.normalX[ball] = 0;
        Ahead.normalY[ball] = -stepY;
        touchTile(court, ball, column, row + stepY);
      }
      if (features >= CORNER_BIT) sweepCornersAndSlopes(court, ball, column, row, features);
    }
    if (leavesColumn >= Ahead.time[ball] && leavesRow >= Ahead.time[ball]) return;
    if (leavesColumn < leavesRow) {
      column += stepX;
      leavesColumn += ticksPerColumn;
    } else {
      row += stepY;
      leavesRow += ticksPerRow;
    }
  }
}
