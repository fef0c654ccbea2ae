// A racing driver learns how late it can brake for each corner in practice, saves that, and races on it next day.
// The driver without memory cannot tell corners apart, but is given the best single braking distance for the track.
import { jsonStore, openMinds } from 'grudge-arena/memory';
import { printGain, runPairs, seededRandom } from './trials.js';

// Metres and seconds.
const TOP_SPEED = 80;
const ACCELERATION = 9;
const BRAKING = 18;
const SPIN_SECONDS = 6;
const SPIN_EXIT_SPEED = 10;
const FURTHEST_MARKER = 200;
/** No two stops are alike: the tyres' grip varies by this share either way. */
const GRIP_SPREAD = 0.03;
const PRACTICE_LAPS = 8;
const RACE_LAPS = 10;

/** The mean lap time, from a standing start. After a corner the driver knows if it spun, and how much road it had to spare. */
function driveLaps(track, laps, driver, random) {
  let seconds = 0;
  let speed = SPIN_EXIT_SPEED;
  for (let lap = 0; lap < laps; lap++) {
    for (const { name, straight, limit } of track) {
      const marker = driver.brakeAt(name);
      const braking = BRAKING * (1 + GRIP_SPREAD * (2 * random() - 1));
      let spare = 0;
      for (let left = straight; left > 0; left--) {
        const push = left > marker || speed < limit ? ACCELERATION : -braking;
        const ceiling = left > marker ? TOP_SPEED : Math.max(speed, limit);
        const floor = push < 0 ? limit : 0;
        speed = Math.max(floor, Math.min(ceiling, Math.sqrt(Math.max(0, speed * speed + 2 * push))));
        seconds += 1 / speed;
        if (left <= marker && speed <= limit) spare++;
      }
      const spun = speed > limit;
      if (spun) [seconds, speed] = [seconds + SPIN_SECONDS, SPIN_EXIT_SPEED];
      driver.learn?.(name, marker, spun, spare);
    }
  }
  return seconds / laps;
}

/** Brakes earlier after a spin, and otherwise gives up half of the road that it had to spare beyond a margin. */
async function learningDriver(map, store) {
  const minds = await openMinds({ map, facts: { brakeAt: 'amount' }, store });
  const mind = minds.get('driver');
  return {
    brakeAt: (corner) => mind.recall(corner)?.facts.brakeAt ?? FURTHEST_MARKER,
    learn(corner, marker, hasSpun, spare) {
      const margin = 2 + 3 * GRIP_SPREAD * marker;
      mind.observe(corner, { brakeAt: hasSpun ? 1.25 * marker : marker - (spare - margin) / 2 });
    },
    save: () => minds.save(),
  };
}

async function raceWeekend(seed, remembers) {
  const random = seededRandom(seed);
  const track = Array.from({ length: 10 }, (_, corner) => ({
    name: `turn ${corner + 1}`,
    straight: Math.round(220 + 400 * random()),
    limit: 15 + 45 * random(),
  }));
  const race = (driver) => driveLaps(track, RACE_LAPS, driver, seededRandom(-seed));
  if (!remembers) {
    const markers = Array.from({ length: FURTHEST_MARKER / 5 }, (_, index) => 5 * (index + 1));
    return { lapSeconds: Math.min(...markers.map((marker) => race({ brakeAt: () => marker }))) };
  }

  const savedGame = new Map();
  const store = jsonStore({ read: (map) => savedGame.get(map), write: (map, json) => savedGame.set(map, json) });
  const inPractice = await learningDriver(`track ${seed}`, store);
  driveLaps(track, PRACTICE_LAPS, inPractice, random);
  await inPractice.save();
  return { lapSeconds: race(await learningDriver(`track ${seed}`, store)) };
}

printGain('Seconds a lap', await runPairs(20, raceWeekend), 'lapSeconds', 'lower');
