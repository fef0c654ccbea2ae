import type { GameEvent } from '../../../engine/events.ts';
import { NOBODY } from '../../../engine/world.ts';
import { canSee, castRay } from '../../../level/rays.ts';
import { angleOf } from '../../../math/angle.ts';
import { lengthOf } from '../../../math/scalar.ts';
import {
  CALL_OUT,
  HEARD_PICKUP,
  HEARD_SHOT,
  HURT,
  KILL,
  PICKUP,
  PING,
  REMARK,
  SHOT,
  SPAWN,
  STRAY_SHOT,
} from '../events.ts';
import { OFF_THE_MAP } from '../rules/lag.ts';
import type { Rules } from '../rules/state.ts';
import { BODY, EYESIGHT, HEARING } from '../tuning.ts';

// What a remote player could see or hear, which is all that they are sent.

/** A player's own fighter is drawn about this far ahead of the rest, and must not round a corner into an empty room. */
const PEEK_SECONDS = 0.25;

/** Whether a point is in a fighter's sight, all round, from where it is or is about to be. */
export function couldSee(
  { arena: { grid }, Position, Velocity }: Rules,
  viewer: number,
  x: number,
  y: number,
): boolean {
  const fromX = Position.x[viewer];
  const fromY = Position.y[viewer];
  const speed = lengthOf(Velocity.x[viewer], Velocity.y[viewer]);
  if (lengthOf(x - fromX, y - fromY) > EYESIGHT.rangeCells + speed * PEEK_SECONDS) return false;
  if (canSee(grid, fromX, fromY, x, y)) return true;
  if (speed === 0) return false;
  const dirX = Velocity.x[viewer] / speed;
  const dirY = Velocity.y[viewer] / speed;
  const ahead = castRay(grid, fromX, fromY, dirX, dirY, speed * PEEK_SECONDS + BODY.radiusCells) - BODY.radiusCells;
  return ahead > 0 && canSee(grid, fromX + dirX * ahead, fromY + dirY * ahead, x, y);
}

/** Teammates report where they are by radio. */
export function knowsFighter(rules: Rules, viewer: number, fighter: number): boolean {
  const { Position, Fighter } = rules;
  return (
    Fighter.team[fighter] === Fighter.team[viewer] || couldSee(rules, viewer, Position.x[fighter], Position.y[fighter])
  );
}

/** Where a sound seems to come from, no more exactly than to a bot; undefined out of earshot. */
function hear({ Position }: Rules, viewer: number, x: number, y: number): { x: number; y: number } | undefined {
  if (lengthOf(x - Position.x[viewer], y - Position.y[viewer]) > HEARING.rangeCells) return undefined;
  const blur = (exact: number): number => (Math.floor(exact / (2 * HEARING.errorCells)) + 0.5) * 2 * HEARING.errorCells;
  return { x: blur(x), y: blur(y) };
}

/** A hidden fighter's shot is a sound, and whatever stretch of it crosses the viewer's sight. */
function witnessHiddenShot(rules: Rules, viewer: number, { actor, value, x, y }: GameEvent): GameEvent[] {
  const fromX = rules.Position.x[actor];
  const fromY = rules.Position.y[actor];
  const sound = hear(rules, viewer, fromX, fromY);
  const told: GameEvent[] = sound ? [{ type: HEARD_SHOT, actor: NOBODY, subject: NOBODY, value, ...sound }] : [];
  const length = lengthOf(x - fromX, y - fromY);
  for (let cells = 1; cells < length; cells++) {
    const start = { x: fromX + ((x - fromX) * cells) / length, y: fromY + ((y - fromY) * cells) / length };
    const isSeen = (step: number): boolean =>
      couldSee(rules, viewer, start.x + ((x - fromX) * step) / length, start.y + ((y - fromY) * step) / length);
    if (!isSeen(0)) continue;
    let stretch = 1;
    while (cells + stretch < length && isSeen(stretch)) stretch++;
    const tenths = Math.round(10 * Math.min(stretch, length - cells));
    return [...told, { type: STRAY_SHOT, actor: angleOf(x - fromX, y - fromY), subject: tenths, value, ...start }];
  }
  return told;
}

/** An event of a type not named here is told to nobody. */
export function witness(rules: Rules, viewer: number, event: GameEvent): GameEvent[] {
  const { type, actor, x, y } = event;
  if (type === PING || type === CALL_OUT)
    return rules.Fighter.team[actor] === rules.Fighter.team[viewer] ? [event] : [];
  if (type === REMARK) return event.subject === viewer ? [event] : [];
  if (type === SHOT) {
    return knowsFighter(rules, viewer, actor)
      ? [{ ...event, subject: NOBODY }]
      : witnessHiddenShot(rules, viewer, event);
  }
  const isSeen = couldSee(rules, viewer, x, y);
  const sound = hear(rules, viewer, x, y);
  const place = isSeen ? { x, y } : (sound ?? { x: OFF_THE_MAP, y: OFF_THE_MAP });
  // Everyone reads of a kill, and a shooter learns of a hit.
  if (type === KILL || (type === HURT && actor === viewer)) return [{ ...event, ...place }];
  if (type === PICKUP && !isSeen && sound)
    return [{ type: HEARD_PICKUP, actor: NOBODY, subject: NOBODY, value: 0, ...sound }];
  if (!isSeen) return [];
  if (type === HURT) return [{ ...event, actor: NOBODY }];
  return type === PICKUP || type === SPAWN ? [event] : [];
}
