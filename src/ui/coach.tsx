import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../engine/world.ts';
import { namesOn } from '../input/actions.ts';
import type { Preferences } from './settings/preferences.ts';
import { follow, type Playing } from './shell.ts';

/** A lesson stays long enough to read, and moves on by itself if it is ignored. */
const SECONDS = { least: 3, toRead: 8, most: 12 };

/** Shows a new player a mode's lessons one by one, each until they have tried it. */
export function Coach({ playing, preferences }: { playing: Playing; preferences: Preferences }): JSX.Element | null {
  follow(playing);
  const { match, modeView, devices } = playing;
  const { device, actions, tried } = devices.controls;
  const { learnt, showsLessons } = preferences.current.value;
  const lessons = Object.entries(modeView.lessons ?? {}).map(([key, one]) => ({
    ...one,
    key: `${match.mode.name}/${key}`,
  }));
  const lesson = showsLessons ? lessons.find(({ key }) => !learnt.includes(key)) : undefined;
  const startTick = useMemo(() => match.tick, [lesson?.key, match]);
  const seconds = (match.tick - startTick) / TICKS_PER_SECOND;
  const isTried = lesson?.actions?.some((action) => tried.has(action));
  const isDone = seconds >= (isTried ? SECONDS.least : lesson?.actions ? SECONDS.most : SECONDS.toRead);
  useEffect(() => {
    if (!lesson || !isDone) return;
    void preferences.change((stored) => ({ learnt: [...new Set([...stored.learnt, lesson.key])] }), { isQuiet: true });
  }, [lesson?.key, isDone]);
  if (!lesson) return null;

  const keys = new Set(lesson.actions?.flatMap((action) => namesOn(device, actions[action]).slice(0, 1)));
  return (
    <div class={isTried ? 'coach tried' : 'coach'} aria-live="polite">
      <small>
        {lessons.indexOf(lesson) + 1}/{lessons.length}
      </small>
      <p>
        {[...keys].map((name) => (
          <kbd key={name}>{name}</kbd>
        ))}{' '}
        {(device === 'keys' ? undefined : lesson[device]) ?? lesson.text}
      </p>
    </div>
  );
}
