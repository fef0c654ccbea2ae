// A strategy-game scout hauls gold home for ten minutes, then leads an army to an enemy base.
// With or without memory it has the same eyes and legs, takes what it sees, and chooses by the same rule.
import { openMinds } from 'grudge-arena/memory';
import { printGain, runPairs, seededRandom } from './trials.js';

const SIDE = 24;
const SIGHT = 2;
const LOADS_A_MINE = 8;
const HAULING_SECONDS = 600;
const HOME = { x: 12, y: 12 };

const nameOf = ({ x, y }) => `${x},${y}`;
const squareOf = (name) => ({ x: parseInt(name), y: Number(name.split(',')[1]) });
/** In seconds: the scout walks a square a second, diagonals too. */
const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** Standing on each of these in turn shows the whole map. */
const LOOKOUTS = [2, 7, 12, 17, 22].flatMap((x, _, all) => all.map((y) => nameOf({ x, y })));
/** What the scout hopes to find round a lookout that it has not been to. */
const HOPE = { gold: 6, base: 0.1 };

async function playGame(seed, remembers) {
  const random = seededRandom(seed);
  const awayFrom = (place, least) => {
    const square = { x: Math.floor(random() * SIDE), y: Math.floor(random() * SIDE) };
    return distance(square, place) >= least ? square : awayFrom(place, least);
  };
  // A mine's `gold` is what one load from it is worth, which shows from afar.
  const richness = () => 2 + Math.floor(19 * random());
  const mines = Array.from({ length: 10 }, () => ({
    ...awayFrom(HOME, 4),
    gold: richness(),
    loads: LOADS_A_MINE,
    base: 0,
  }));
  const bases = Array.from({ length: 3 }, () => ({ ...awayFrom(HOME, 7), gold: 0, base: 1 }));
  const sites = [...new Map([...mines, ...bases].map((site) => [nameOf(site), site])).values()];

  const minds = await openMinds({ map: `world ${seed}`, facts: { gold: 'amount', base: 'exact' }, forget: 0.05, seed });
  const mind = minds.get('scout');
  let at = HOME;
  let sweepTo = HOME;
  let why = '';

  /** Looks round, and takes one step: toward `goal` if given, else toward a site that has some of `fact`. */
  function step(fact, goal) {
    const inSight = sites.filter((site) => distance(site, at) <= SIGHT);
    // Without memory the mind holds only what is in sight, so both scouts choose by the same rule.
    if (!remembers) mind.forgetAll();
    for (const lookout of LOOKOUTS)
      if (distance(squareOf(lookout), at) <= 1) mind.observe(lookout, { gold: 0, base: 0 });
    for (const site of inSight) mind.observe(nameOf(site), { gold: site.gold, base: site.base });
    const cost = (place) => distance(at, squareOf(place)) + (fact === 'gold' ? distance(HOME, squareOf(place)) : 0);
    if (!goal) {
      // Only a scout with memory can tell where it has not been yet.
      const unvisited = remembers ? LOOKOUTS.filter((lookout) => !mind.knows(lookout)) : [];
      const promising = mind.recallAll().filter(({ facts }) => facts[fact] > 0);
      const among = [...unvisited, ...promising.map(({ place }) => place)];
      const choice = mind.choose({ want: { [fact]: 1 }, among, assume: HOPE, cost });
      if (choice.score > 0) [goal, why] = [squareOf(choice.place), choice.why];
    }
    // Long straight legs cover fresh ground far better than a random walk does.
    if (!goal && distance(at, sweepTo) <= SIGHT) sweepTo = awayFrom(at, SIDE / 3);
    goal ??= sweepTo;
    at = { x: at.x + Math.sign(goal.x - at.x), y: at.y + Math.sign(goal.y - at.y) };
    minds.advance(1);
    return sites.find((site) => distance(site, at) === 0 && site[fact] > 0);
  }

  let gold = 0;
  let carried = 0;
  while (minds.now < HAULING_SECONDS) {
    const mine = step('gold', carried > 0 ? HOME : undefined);
    if (mine && carried === 0) {
      carried = mine.gold;
      if (--mine.loads === 0) mine.gold = 0;
    } else if (distance(at, HOME) === 0) {
      gold += carried;
      carried = 0;
    }
  }
  const goldWhy = why;
  at = HOME;
  while (!step('base') && minds.now < 2 * HAULING_SECONDS);
  return { gold, marchSeconds: minds.now - HAULING_SECONDS, goldWhy };
}

const pairs = await runPairs(40, playGame);
printGain('Gold brought home', pairs, 'gold', 'higher');
printGain('Seconds to reach an enemy base', pairs, 'marchSeconds', 'lower');
console.log(`One of its choices: ${pairs[0][1].goldWhy}`);
