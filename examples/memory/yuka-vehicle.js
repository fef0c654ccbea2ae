// Three Yuka vehicles collect batteries from pads that restock. Yuka steers them; the minds say where to.
// Without memory they still take any battery in sight, and patrol between far-apart points. Needs `npm install yuka`.
import { openMinds } from 'grudge-arena/memory';
import * as YUKA from 'yuka';
import { printGain, runPairs, seededRandom } from './trials.js';

// Metres and seconds.
const SIDE = 160;
const SPEED = 8;
const SIGHT = 14;
const REACH = 3;
const RADIO_RANGE = 50;
const RESTOCK_SECONDS = 20;
const STEP_SECONDS = 0.1;
const SHIFT_SECONDS = 300;

async function workShift(seed, remembers) {
  const random = seededRandom(seed);
  const anywhere = () => new YUKA.Vector3(random() * SIDE, 0, random() * SIDE);
  const pads = new Map(Array.from({ length: 10 }, (_, pad) => [`pad ${pad}`, { position: anywhere(), readyAt: 0 }]));
  const minds = await openMinds({ map: 'yard', facts: { stocked: 'exact' }, forget: 0.1, seed });
  const manager = new YUKA.EntityManager();
  const crew = ['ada', 'bo', 'cy'].map((name) => {
    const vehicle = Object.assign(new YUKA.Vehicle(), { maxSpeed: SPEED, mass: 0.2 });
    const seek = new YUKA.SeekBehavior();
    vehicle.position.copy(anywhere());
    vehicle.steering.add(seek);
    manager.add(vehicle);
    return { vehicle, seek, mind: minds.get(name), patrolTo: anywhere() };
  });

  let batteries = 0;
  function think(member) {
    const { vehicle, seek, mind } = member;
    const metresTo = (position) => vehicle.position.distanceTo(position);
    // Crews in earshot say where they are going, with memory or without.
    const mates = crew.filter((mate) => mate !== member && metresTo(mate.vehicle.position) < RADIO_RANGE);
    const isFree = (position) => mates.every((mate) => mate.seek.target !== position);
    let inSight;
    for (const [name, pad] of pads) {
      if (metresTo(pad.position) > SIGHT) continue;
      if (pad.readyAt <= minds.now && metresTo(pad.position) < REACH) {
        pad.readyAt = minds.now + RESTOCK_SECONDS;
        batteries++;
      }
      const isStocked = pad.readyAt <= minds.now;
      if (isStocked && isFree(pad.position)) inSight = pad.position;
      if (remembers) mind.observe(name, { stocked: Number(isStocked) });
    }
    for (const mate of mates) mind.tell(mate.mind);

    // A pad seen empty is worth a trip once it has had time to restock. Only remembered names are looked up.
    const secondsTo = (name) => metresTo(pads.get(name).position) / SPEED;
    const due = mind
      .recallAll()
      .filter(({ place, age, facts }) => facts.stocked || age + secondsTo(place) > RESTOCK_SECONDS);
    const among = due.map(({ place }) => place).filter((name) => isFree(pads.get(name).position));
    // With nothing wanted more than anything else, the nearest wins.
    const { place } = mind.choose({ want: {}, among, cost: secondsTo });
    while (metresTo(member.patrolTo) < SIGHT) member.patrolTo = anywhere();
    seek.target = inSight ?? pads.get(place)?.position ?? member.patrolTo;
  }

  for (let step = 0; minds.now < SHIFT_SECONDS; step++) {
    think(crew[step % crew.length]);
    manager.update(STEP_SECONDS);
    minds.advance(STEP_SECONDS);
  }
  return { batteries };
}

printGain('Batteries collected', await runPairs(20, workShift), 'batteries', 'higher');
