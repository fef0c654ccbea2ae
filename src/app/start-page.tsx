import { render, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ModeView } from '../render/mode-view.ts';
import { Menu } from '../ui/menu.tsx';
import { NoticeList, QuestionDialog } from '../ui/notices.tsx';
import { steerMenusByPad } from '../ui/pad/pad-menus.ts';
import { PlayScreen } from '../ui/play-screen.tsx';
import type { GameEntry, Tool } from '../ui/shell.ts';
import '../ui/styles/base.css';
import { App } from './app.ts';
import { BASIC_TOOLS } from './basic-tools.ts';

/** What a page offers. */
export interface PageOptions {
  /** The menu's heading. */
  readonly title: string;
  /** In menu order. Play starts the first. */
  readonly games: readonly { readonly mode: GameEntry['mode']; readonly view: ModeView<never> }[];
}

/** A new screen takes the focus that the old one's button dropped, so that keys and screen readers start at its top. */
function focusScreen(): void {
  const start =
    document.querySelector<HTMLElement>('main [autofocus]') ?? document.querySelector<HTMLElement>('main h1');
  if (!start || document.activeElement !== document.body) return;
  if (start.matches('h1')) start.tabIndex = -1;
  start.focus();
}

function Page({ app, title }: { app: App; title: string }): JSX.Element {
  const screen = app.screen.value;
  const session = app.session.value;
  const ToolScreen = app.toolScreen.value;
  const MatchScreen = app.matchScreen ?? PlayScreen;
  useEffect(focusScreen, [screen, ToolScreen]);
  return (
    <main data-screen={screen} class={app.preferences.reducesMotion.value ? 'calm' : undefined}>
      {screen === 'menu' && <Menu shell={app} title={title} />}
      {screen === 'tool' && ToolScreen && <ToolScreen shell={app} />}
      {screen === 'starting' && (
        <p class="starting" role="status">
          Waking the bots…
        </p>
      )}
      {session && <MatchScreen shell={app} playing={session} isOver={screen === 'results'} />}
      <NoticeList notices={app.notices} />
      <QuestionDialog notices={app.notices} />
    </main>
  );
}

export function mountPage({ title, games }: PageOptions, tools: readonly Tool[]): App {
  if (games.length === 0) throw new RangeError('A page needs at least one game');
  const [stage, ui] = ['stage', 'ui'].map((id) => Object.assign(document.createElement('div'), { id }));
  stage.ariaHidden = 'true';
  document.body.append(stage, ui);
  const app = new App(games as readonly GameEntry[], [...tools, ...BASIC_TOOLS], stage);
  app.open(location.search);
  render(<Page app={app} title={title} />, ui);
  steerMenusByPad();
  // For the browser's console: `grudge.session.value.match` is the running match.
  Object.assign(window, { grudge: app });
  return app;
}

/** Fills the document with a menu of these games, and gives them the renderer, overlay, replays and storage. */
export function startPage(options: PageOptions): void {
  mountPage(options, []);
}
