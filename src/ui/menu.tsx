import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { messageOf } from '../level/input-error.ts';
import { useGameChoice } from './game-choice.tsx';
import { MemoryPanel } from './memory-panel.tsx';
import type { Shell } from './shell.ts';
import './styles/menu.css';

export function Menu({ shell }: { shell: Shell }): JSX.Element {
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
        <h1>Grudge</h1>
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
        <div class="row">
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
      <MemoryPanel shell={shell} level={level} scope={game.mode.memoryScope(level)} />
    </div>
  );
}
