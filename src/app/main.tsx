import { render, type JSX } from 'preact';
import { Menu } from '../ui/menu.tsx';
import { NoticeList } from '../ui/notices.tsx';
import { PlayScreen } from '../ui/play-screen.tsx';
import '../ui/styles/base.css';
import { App } from './app.ts';
import { GAMES } from './games.ts';
import { TOOLS } from './tools.ts';

const app = new App(GAMES, TOOLS, document.getElementById('stage')!);

function Page(): JSX.Element {
  const screen = app.screen.value;
  const session = app.session.value;
  const ToolScreen = app.toolScreen.value;
  const MatchScreen = app.matchScreen ?? PlayScreen;
  return (
    <main data-screen={screen}>
      {screen === 'menu' && <Menu shell={app} />}
      {screen === 'tool' && ToolScreen && <ToolScreen shell={app} />}
      {screen === 'starting' && (
        <p class="starting" role="status">
          Waking the bots…
        </p>
      )}
      {session && <MatchScreen shell={app} playing={session} isOver={screen === 'results'} />}
      <NoticeList notices={app.notices} />
    </main>
  );
}

app.open(location.search);
render(<Page />, document.getElementById('ui')!);
// For the browser's console: `grudge.session.value.match` is the running match.
Object.assign(window, { grudge: app });
