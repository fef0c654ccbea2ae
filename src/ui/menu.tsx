import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SoundSlot } from '../audio/sound-slots.ts';
import { arenaScope } from '../level/arena.ts';
import { messageOf } from '../level/input-error.ts';
import type { Level } from '../level/level.ts';
import { useGameChoice } from './game-choice.tsx';
import { LevelSketch } from './level-sketch.tsx';
import { MemoryPanel } from './memory-panel.tsx';
import type { GameEntry, Shell } from './shell.ts';
import './styles/menu.css';

const soundPanel = signal<typeof import('./sound-panel.tsx')>();

/** Loaded when first shown, because it starts the page's audio. */
function Sounds(props: { shell: Shell; slots: readonly SoundSlot[] }): JSX.Element | undefined {
  useEffect(() => void import('./sound-panel.tsx').then((loaded) => (soundPanel.value = loaded)), []);
  return soundPanel.value && <soundPanel.value.SoundPanel {...props} />;
}

/** Whose memories light up an arena's preview. */
function scopeOf({ mode }: GameEntry, level: Level | undefined): string {
  if ('memoryScope' in mode) return mode.memoryScope(level);
  return level?.kind === 'arena' ? arenaScope(mode.name, level) : '';
}

export function Menu({ shell, title }: { shell: Shell; title: string }): JSX.Element {
  const { game, level, own, choices, opener, gamePicker, fields } = useGameChoice(shell);
  const form = useRef<HTMLFormElement>(null);
  const start = (spectate: boolean): void => {
    if (!form.current!.reportValidity()) return;
    const play = (): Promise<void> => shell.start({ game, level, choices, spectate });
    void (own ? own.prepare(level!).then(play, (error: unknown) => shell.notices.warn(messageOf(error))) : play());
  };

  return (
    <div class="menu" {...opener.dropTarget}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          start(false);
        }}
      >
        <h1>{title}</h1>
        <p class="tagline">The bots remember. They never cheat.</p>
        <div class="start">
          <button type="submit" class="primary" autofocus>
            Play
          </button>
          <button type="button" onClick={() => start(true)}>
            Watch the bots
          </button>
        </div>
        {gamePicker}
        <p class="summary">{game.view.summary}</p>
        <div class="fields">{fields}</div>
        <div class="row tools">
          <button
            type="button"
            title="Or drop it here: Grudge, Tiled (with its tilesets), Moving AI or LBreakout2"
            onClick={opener.pick}
          >
            Open a level file…
          </button>
          {shell.tools.map((tool) => (
            <button key={tool.key} type="button" onClick={() => void shell.openTool(tool)}>
              {tool.label}
            </button>
          ))}
        </div>
      </form>
      {opener.panels}
      <div class="side">
        <LevelSketch level={level} stage={Number(choices.stage ?? 1)} />
        <MemoryPanel shell={shell} level={level} scope={scopeOf(game, level)} />
        {game.view.sounds && <Sounds shell={shell} slots={game.view.sounds} />}
      </div>
    </div>
  );
}
