import type { JSX } from 'preact';
import type { Board } from '../level/board.ts';
import { Brick, type BrickSet } from '../level/bricks.ts';
import type { Level } from '../level/level.ts';
import { tileOutlines } from '../render/court/outlines.ts';
import { brickColour } from '../render/level-colours.ts';
import { cssColour, teamColour } from '../render/palette.ts';

function BoardSketch({ board }: { board: Board }): JSX.Element {
  const { width, height, title } = board;
  const walls = tileOutlines(board).map((corners) => `M${corners.join('L')}Z`);
  return (
    <svg class="sketch" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`The walls of ${title}`}>
      <rect width={width} height={height} rx="0.5" />
      <path d={walls.join('')} fill="#8fa6d8" />
      {[1, width - 1.6].map((x, team) => (
        <path key={team} d={`M${x},${height * 0.4}h0.6v${height * 0.2}h-0.6Z`} fill={cssColour(teamColour(team))} />
      ))}
    </svg>
  );
}

function StageSketch({ set, stage }: { set: BrickSet; stage: number }): JSX.Element {
  const shown = set.stages[stage - 1];
  if (!shown) return <p class="summary">Choose a stage from 1 to {set.stages.length}.</p>;
  const { name, width, height, bricks, colours } = shown;
  const caption = `Stage ${stage} of ${set.stages.length}: ${name}`;
  return (
    <>
      <svg class="sketch" viewBox={`0 0 ${2 * width} ${height + 2}`} role="img" aria-label={caption}>
        <rect width={2 * width} height={height + 2} rx="0.5" />
        {[...bricks].map(
          (brick, slot) =>
            brick !== Brick.none && (
              <path
                key={slot}
                d={`M${2 * (slot % width)},${Math.floor(slot / width)}h1.88v0.88h-1.88Z`}
                fill={cssColour(brickColour(brick, colours[slot]))}
              />
            ),
        )}
      </svg>
      <p class="summary">{caption}</p>
    </>
  );
}

/** A board, or one stage of a brick set. An arena has its map in the memory panel. */
export function LevelSketch({ level, stage }: { level: Level | undefined; stage: number }): JSX.Element | undefined {
  if (level?.kind === 'board') return <BoardSketch board={level} />;
  return level?.kind === 'bricks' ? <StageSketch set={level} stage={stage} /> : undefined;
}
