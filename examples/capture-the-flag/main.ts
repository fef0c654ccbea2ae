import { centreX } from 'grudge-arena';
import { arenaView, mixColours, startPage, teamColour } from 'grudge-arena/page';
import { mode } from './mode.ts';
import { CAPTURED, halfAt, TAGGED, type Rules } from './rules.ts';

const view = arenaView<Rules>({
  title: 'Capture the flag',
  summary: 'Bring their flag into your half. Touch an intruder to send them home.',
  facts: { flag: 'Flag', hideout: 'Hideout' },
  floorColour: (cell, { arena: { grid } }) => mixColours(0x343a4c, teamColour(halfAt(grid, centreX(grid, cell))), 0.2),
  drawProp({ shapes }, { x, y }, flag, { props }) {
    const colour = teamColour(props.indexOf(flag));
    shapes.glow.add(x, y, 0.07, 0, 5, 5, 1, colour, 0.6);
    shapes.cylinder.add(x, y, 1.3, 0, 0.14, 0.14, 2.6, 0xffffff);
    shapes.cone.add(x + 0.8, y, 2.3, 0, 1.5, 0.9, 0.9, colour);
  },
  describeEvent({ type, actor, subject }, nameOf) {
    if (type === TAGGED) return `${nameOf(actor)} tagged ${nameOf(subject)}`;
    return `${nameOf(actor)} ${type === CAPTURED ? 'captured' : 'took'} the flag`;
  },
  hint: (player, { props, Body }) =>
    Body.state[props[1]] === player ? 'Run west!' : 'Find the orange flag, to the east.',
});

startPage({ title: 'Capture the flag', games: [{ mode, view }] });
