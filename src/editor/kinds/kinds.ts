import type { Level } from '../../level/level.ts';
import type { Drawing } from '../paint/sheet.ts';
import { arenaKind } from './arena.ts';
import { boardKind } from './board.ts';
import { bricksKind } from './bricks.ts';
import type { Kind } from './kind.ts';

export const KINDS: Readonly<Record<Level['kind'], Kind>> = { arena: arenaKind, board: boardKind, bricks: bricksKind };

export function blankDrawing(kind: Level['kind'], title: string): Drawing {
  return { kind, title, sheets: [KINDS[kind].blankSheet()] };
}

export function drawingOf(level: Level): Drawing {
  return { kind: level.kind, title: level.title, sheets: KINDS[level.kind].toSheets(level) };
}

export function levelOf({ kind, title, sheets }: Drawing): Level {
  return KINDS[kind].toLevel(sheets, title);
}
