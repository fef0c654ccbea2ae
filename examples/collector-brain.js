// A brain that notes the items it sees, tells its team, and goes for the best one that should be there.
//   grudge duel examples/collector-brain.js amnesiac

const RESPAWN_SECONDS = 30;
const CURIOSITY = 0.15;

/** @type {import('grudge-arena').CustomBrain} */
export default function collector({ sectors, notes }) {
  // `notes` outlasts the match. Everything else made here belongs to one bot, for one match.
  const emptyAt = new Map();
  const visitedAt = sectors.map(() => -Infinity);

  function learn({ kind, x, y, stocked, taken }, seconds) {
    const key = `${kind} ${x},${y}`;
    const isNews = taken || !notes.has(key) || stocked === emptyAt.has(key);
    notes.set(key, { x, y });
    if (stocked) emptyAt.delete(key);
    else if (isNews || seconds - emptyAt.get(key) > RESPAWN_SECONDS) emptyAt.set(key, seconds);
    return isNews;
  }

  return ({ seconds, sector, pads, messages, secondsTo, gainFrom }) => {
    visitedAt[sector] = seconds;
    for (const pad of messages.flatMap(({ said }) => said)) learn(pad, seconds);
    const news = pads.filter((pad) => learn(pad, seconds));

    const trips = [
      ...[...notes]
        .filter(([key]) => !(seconds - emptyAt.get(key) < RESPAWN_SECONDS))
        .map(([key, point]) => ({ point, gain: gainFrom(key.split(' ')[0]) })),
      ...sectors.map((point, index) => ({ point, gain: CURIOSITY * Math.min(1, (seconds - visitedAt[index]) / 120) })),
    ].map(({ point, gain }) => ({ point, score: gain / (secondsTo(point) + 3) }));
    const best = trips.reduce((a, b) => (b.score > a.score ? b : a));
    return { goTo: best.point, say: news.length > 0 ? news : undefined };
  };
}
