// Writes a sample of each stored format to tests/fixtures. A file that is there is never replaced: it stands for
// what users have on their disks.
import 'fake-indexeddb/auto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { STORED_SOUND } from '../src/audio/sound-slots.ts';
import { fragmentOf } from '../src/editor/share-link.ts';
import { breaker, builtInLevel, deathmatch, formatLevel, formatMemoryFile, formatReplayFile } from '../src/index.ts';
import { Match, pong, recordMatch, tictactoe } from '../src/index.ts';
import { STORED_SCORES } from '../src/modes/breaker/view/high-scores.ts';
import { formatBackup } from '../src/storage/backup-file.ts';
import { readEverything } from '../src/storage/backup.ts';
import { Database } from '../src/storage/database.ts';
import { MemoryStore } from '../src/storage/memory-store.ts';
import { ReplayStore } from '../src/storage/replay-store.ts';
import { Shelf } from '../src/storage/shelf.ts';
import { STORED_NAME } from '../src/ui/online/player-name.ts';
import { STORED_SETTINGS } from '../src/ui/settings/preferences.ts';

function write(name: string, content: string | Uint8Array): void {
  if (!existsSync(`tests/fixtures/${name}`)) writeFileSync(`tests/fixtures/${name}`, content);
}

const duel = { sides: [{ size: 1 }, { size: 1 }], minutes: 0.5 };
const matches = [
  new Match(deathmatch, { level: builtInLevel('crucible'), settings: duel }),
  new Match(pong, { level: builtInLevel('posts'), settings: { points: 1 } }),
  new Match(breaker, { level: builtInLevel('classic') }),
  new Match(tictactoe, { settings: { games: 2 } }),
];
const replays = matches.map((match) => {
  const replay = recordMatch(match);
  while (match.tick < 1800 && !match.game.isOver()) match.step();
  const file = formatReplayFile(replay());
  const { level } = match.setup;
  write(`replay-v1-${match.mode.name}.grudge`, file);
  if (level) write(`level-v1-${level.kind}.json`, formatLevel(level));
  return file;
});
const learned = matches.map(({ game }) => game.saveMemories());
write('memories-v1.json', formatMemoryFile(learned.flat()));
write('share-link-v1.txt', `${fragmentOf(builtInLevel('posts')!)}\n`);

const database = new Database();
const shelf = new Shelf(database, () => {});
const memories = new MemoryStore(database, () => {});
const stored = new ReplayStore(shelf);
const connection = await database.open();
await memories.replace(learned[0]);
await memories.append([], learned[3]);
await stored.put(
  { id: 'first', mode: 'tictactoe', playedAt: 1.8e12, ticks: matches[3].tick, isFinished: true },
  replays[3],
);
await stored.pin('first', true);
for (const draft of JSON.parse(readFileSync('tests/editor/drafts-v1.json', 'utf8'))) {
  await connection.put('shelf', draft.stored, draft.key);
}
// Four samples of 8-bit sound at 8 kHz.
const wav = Uint8Array.from(Buffer.from('UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACA/4AA', 'base64'));
const score = { startedAt: 1.8e12, score: 420, firstStage: 1, lastStage: 2 };
const settings = STORED_SETTINGS.schema.parse({ masterVolume: 35, bindings: { deathmatch: { fire: ['KeyF'] } } });
await shelf.putAll([
  { key: 'sound/pong/outer-wall', format: STORED_SOUND, value: { name: 'click.wav', bytes: wav } },
  { key: 'high-scores/breaker/0badf00d', format: STORED_SCORES, value: [score] },
  { key: 'player-name', format: STORED_NAME, value: 'Player One' },
  { key: 'settings', format: STORED_SETTINGS, value: settings },
  { key: 'high-scores/breaker/damaged', format: STORED_SCORES, value: [NaN] },
]);
await shelf.get('high-scores/breaker/damaged', STORED_SCORES);
write('backup-v1.json', await formatBackup(await readEverything(database)).text());
