import { expect, test } from 'vitest';
import { playLaggedDeathmatch } from '../../bench/workloads/lagged-play.ts';
import { aimAtEnemy, wanderer } from '../../bench/workloads/scripted-fighter.ts';
import { SimulatedServer } from '../../bench/workloads/simulated-link.ts';
import { eventAt, followEvents } from '../../src/engine/events.ts';
import {
  builtInLevel,
  deathmatch,
  idleCommand,
  Match,
  MODES,
  recordMatch,
  verifyReplay,
  writeCommand,
} from '../../src/index.ts';
import { cosine, HALF_TURN } from '../../src/math/angle.ts';
import { findRecord, SOURCES } from '../../src/memory/records.ts';
import { LAG_MASK, pingButtons } from '../../src/modes/deathmatch/buttons.ts';
import { CALL_OUT, HEARD_PICKUP, HEARD_SHOT, HURT, PING, SHOT } from '../../src/modes/deathmatch/events.ts';
import { lagOf, MAX_LAG_TICKS } from '../../src/modes/deathmatch/rules/lag.ts';
import { BODY, FIRE } from '../../src/modes/deathmatch/tuning.ts';
import { arenaOf } from '../support/deathmatch.ts';

const LAGGY = { roundTripMs: 100, jitterMs: 30 };
const DUEL = { sides: [{ size: 1 }, { size: 1 }] };
const walled = (...rows) => [
  '#'.repeat(rows[0].length + 2),
  ...rows.map((row) => `#${row}#`),
  '#'.repeat(rows[0].length + 2),
];
/** Two long corridors that meet only at the far end. */
const CORRIDORS = arenaOf(walled('.'.repeat(40), `${'#'.repeat(39)}.`, '.'.repeat(40)), {
  spawns: [
    { x: 1, y: 1 },
    { x: 1, y: 3 },
  ],
  items: [{ kind: 'armour', x: 8, y: 3 }],
});

/** Has a page play by a function that gives its command. */
function control(page, command) {
  const { mirror } = page;
  page.play = (step) => {
    writeCommand(mirror.match.game.Command, mirror.viewer, { ...idleCommand(), ...command() });
    step();
  };
}

function seat(server, index, command = () => ({})) {
  const page = server.connect(index, LAGGY);
  control(page, command);
  return page;
}

function heardBy({ mirror }) {
  const { events } = mirror.match.game.world;
  const read = followEvents(events);
  const heard = [];
  return () => (read((slot) => heard.push(eventAt(events, slot))), heard);
}

function place({ match }, entity, x, y) {
  match.game.state.Position.x[entity] = x;
  match.game.state.Position.y[entity] = y;
}

test('at 100 ms with jitter, corrections are rare and small, motion is smooth, and aimed shots hit', () => {
  const { corrections, frozenShare, hitShare } = playLaggedDeathmatch(LAGGY, 40);
  expect(corrections.share).toBeLessThan(0.02);
  expect(corrections.p99Cells).toBeLessThan(0.05);
  expect(frozenShare).toBeLessThan(0.02);
  expect(hitShare).toBeGreaterThan(0.7);
  expect(playLaggedDeathmatch(LAGGY, 40, false).hitShare).toBeLessThan(hitShare - 0.2);
});

test("a player's move and shot show on their own page at once, and the shot only once", () => {
  const server = new SimulatedServer(deathmatch, { level: CORRIDORS, settings: DUEL });
  const page = seat(server, 0);
  seat(server, 1);
  server.run(60);
  const { match, viewer } = page.mirror;
  const heard = heardBy(page);
  const before = match.game.state.Position.x[viewer];
  writeCommand(match.game.Command, viewer, { ...idleCommand(), moveX: 127, buttons: FIRE });
  page.mirror.step();
  expect(match.game.state.Position.x[viewer] - before).toBeCloseTo(BODY.cellsPerSecond / 60, 2);
  expect(heard().filter(({ type }) => type === SHOT)).toHaveLength(1);
  server.run(60);
  expect(heard().filter(({ type }) => type === SHOT)).toHaveLength(1);
});

test('what an enemy does out of sight and hearing changes no byte that a player is sent', () => {
  const framesWhen = (enemyCommand, playerX) => {
    const server = new SimulatedServer(deathmatch, { level: CORRIDORS, settings: DUEL });
    const player = seat(server, 0);
    const enemy = server.hosted.attach(1, () => {});
    const heard = heardBy(player);
    place(server, 1, playerX, 1.5);
    place(server, 2, 3.5, 3.5);
    for (let tick = 0; tick < 90; tick++) {
      enemy.inbox.add([enemyCommand]);
      server.run(1);
    }
    return { frames: player.frames, heard: heard(), armour: server.match.game.state.Gear.armour[2] };
  };
  const [still, busy] = [
    [0, 0, 0, 0, 0],
    [127, 0, 32_768, FIRE, 0],
  ];
  const far = framesWhen(busy, 30.5);
  expect(far.armour).toBeGreaterThan(0);
  expect(far.frames).toEqual(framesWhen(still, 30.5).frames);

  const { heard } = framesWhen(busy, 6.5);
  expect(new Set(heard.map(({ type }) => type))).toEqual(new Set([HEARD_SHOT, HEARD_PICKUP]));
  for (const { actor, subject, x, y } of heard) expect([actor, subject, x % 3, y % 3]).toEqual([0, 0, 1.5, 1.5]);
});

test("an enemy in sight is shown without its ammunition, and a spectator's picture has everything", () => {
  const server = new SimulatedServer(deathmatch, { level: CORRIDORS, settings: DUEL });
  const [player, , spectator] = [seat(server, 0), seat(server, 1), server.connect(null, LAGGY)];
  server.run(20);
  const enemyOn = ({ mirror }) => {
    const { Fighter, Gear, Position } = mirror.match.game.state;
    return { isShown: Fighter.alive[2] === 1, x: Position.x[2], ammo: Gear.ammo[2] };
  };
  server.match.game.state.Gear.ammo[2] = 77;
  place(server, 1, 2.5, 1.5);
  place(server, 2, 9.5, 1.5);
  server.run(30);
  expect(enemyOn(player)).toMatchObject({ isShown: true, x: 9.5, ammo: expect.not.closeTo(77) });
  place(server, 2, 5.5, 3.5);
  server.run(30);
  expect(enemyOn(player)).toMatchObject({ isShown: false, x: 9.5 });
  expect(enemyOn(spectator)).toEqual({ isShown: true, x: 5.5, ammo: 77 });
});

test('sending more commands, or claiming more lag, gains nothing', () => {
  const server = new SimulatedServer(deathmatch, { level: CORRIDORS, settings: DUEL });
  const { inbox } = server.hosted.attach(0, () => {});
  seat(server, 1);
  const { state } = server.match.game;
  place(server, 1, 1.5, 1.5);
  place(server, 2, 1.5, 3.5);
  for (let tick = 0; tick < 120; tick++) {
    inbox.add(Array(8).fill([127, 0, 0, LAG_MASK, 0]));
    server.run(1);
  }
  expect(state.Position.x[1] - 1.5).toBeCloseTo(2 * BODY.cellsPerSecond, 6);
  expect(lagOf(state, 1)).toBe(MAX_LAG_TICKS);
});

test('a bot plays the seat of a player who falls silent or drops, and gives it back', () => {
  const server = new SimulatedServer(deathmatch, { level: builtInLevel('depot') });
  const page = seat(server, 0);
  const { Position } = server.match.game.state;
  const travelledIn = (ticks) => {
    const [x, y] = [Position.x[1], Position.y[1]];
    server.run(ticks);
    return Math.hypot(Position.x[1] - x, Position.y[1] - y);
  };
  server.run(30);
  expect(travelledIn(30)).toBe(0);
  page.play = () => {};
  expect(travelledIn(160)).toBeGreaterThan(1);
  control(page, () => ({}));
  server.run(30);
  expect(travelledIn(20)).toBe(0);
  server.hosted.detach(page.link);
  expect(travelledIn(60)).toBeGreaterThan(1);
});

test('a match with lagging people in it replays and verifies', () => {
  const server = new SimulatedServer(deathmatch, { level: builtInLevel('crucible') });
  const replay = recordMatch(server.match);
  const pages = [0, 1].map((index) => {
    const wander = wanderer(index);
    const page = seat(server, index, () => ({
      ...wander(),
      aim: aimAtEnemy(page.mirror.match.game, index + 1, 16) ?? 0,
      buttons: FIRE,
    }));
    return page;
  });
  server.run(1200);
  expect(lagOf(server.match.game.state, pages[0].mirror.viewer)).toBeGreaterThan(6);
  expect(verifyReplay(replay(), MODES, 'online')).toMatchObject({ verified: true, ticks: 1200 });
});

test("a ping tells the bots of one's own team, as hearsay, and only that team sees it or hears its call-outs", () => {
  const server = new SimulatedServer(deathmatch, { level: builtInLevel('depot') });
  let buttons = 0;
  const [pinger, enemy] = [seat(server, 0, () => ({ buttons })), seat(server, 1)];
  const [heard, overheard] = [heardBy(pinger), heardBy(enemy)];
  const { seats, minds, world } = server.match.game;
  const readEvents = followEvents(world.events);
  const toldBy = {};
  server.run(30);
  buttons = pingButtons('danger', 3);
  server.run(40, () =>
    readEvents((slot) => {
      const { type, subject } = eventAt(world.events, slot);
      for (const { entity, name } of type === PING ? seats : []) {
        const record = findRecord(minds.RoomMemory, entity, subject);
        if (record >= 0 && minds.RoomMemory.teller[record] === 1)
          toldBy[name] = SOURCES[minds.RoomMemory.source[record]];
      }
    }),
  );
  buttons = 0;
  expect(toldBy).toEqual({ Cinder: 'told', Echo: 'told', Gale: 'told' });

  server.run(1200, () => void (heard(), overheard()));
  const speakers = (events, kind) => events.filter(({ type }) => type === kind).map(({ actor }) => actor);
  expect([speakers(heard(), PING), speakers(overheard(), PING)]).toEqual([[1], []]);
  expect(speakers(heard(), CALL_OUT).length).toBeGreaterThan(1);
  expect([3, 5, 7]).toEqual(expect.arrayContaining(speakers(heard(), CALL_OUT)));
});

test("bots remember the people who start a match by name, and keep no memory under a person's name", () => {
  const settings = deathmatch.netplay.introduce(deathmatch.settings.parse({}), ['Sam']);
  const match = new Match(deathmatch, {
    level: builtInLevel('crucible'),
    settings: { ...settings, online: true, minutes: 1 },
  });
  const memories = match.playToEnd().game.saveMemories();
  expect(memories.map(({ bot }) => bot)).toEqual(['Bolt', 'Cinder', 'Dart', 'Echo', 'Flint', 'Gale', 'Hex']);
  expect(memories.flatMap(({ tables }) => tables.rivals.records.map(({ place: who }) => who))).toContain('Sam');
});

test.each([
  [5.5, 8.5],
  [8.5, 5.5],
])('a hit at %d from %d tells its page the side that it came from, and not who fired', (victimX, shooterX) => {
  const level = arenaOf(walled('.'.repeat(14)), {
    spawns: [
      { x: 1, y: 1 },
      { x: 12, y: 1 },
    ],
  });
  const server = new SimulatedServer(deathmatch, { level, settings: DUEL });
  const side = Math.sign(shooterX - victimX);
  const victim = seat(server, 0);
  seat(server, 1, () => ({ aim: side > 0 ? HALF_TURN : 0, buttons: server.match.tick > 120 ? FIRE : 0 }));
  const heard = heardBy(victim);
  const { Wound } = victim.mirror.match.game.state;
  const { play } = victim;
  let first;
  victim.play = (step) => {
    play(step);
    // The view reads the bearing on the tick of the event.
    const hurt = heard().find(({ type }) => type === HURT);
    first ??= hurt && { by: [hurt.actor, Wound.attacker[1]], side: Math.round(cosine(Wound.bearing[1])) };
  };
  const { x } = server.match.game.state.Position;
  server.run(180, () => ([x[1], x[2]] = [victimX, shooterX]));
  expect(first).toEqual({ by: [0, 0], side });
});
