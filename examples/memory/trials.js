// What the three examples share: seeded worlds, and a fair comparison over many of them.

/** Uniform in [0, 1), the same sequence for the same seed. */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs `trial(seed, remembers)` both ways on each seed. Gives the pairs of results. */
export async function runPairs(seeds, trial) {
  const pairs = [];
  for (let seed = 1; seed <= seeds; seed++) pairs.push([await trial(seed, false), await trial(seed, true)]);
  return pairs;
}

export function printGain(label, pairs, key, better) {
  const mean = (side) => pairs.reduce((sum, pair) => sum + pair[side][key], 0) / pairs.length;
  const sign = better === 'higher' ? 1 : -1;
  const wins = pairs.filter(([without, withMemory]) => sign * (withMemory[key] - without[key]) > 0).length;
  const change = Math.round(100 * (mean(1) / mean(0) - 1));
  console.log(
    `${label}: ${mean(0).toFixed(1)} without memory, ${mean(1).toFixed(1)} with ` +
      `(${change > 0 ? '+' : ''}${change}%; better in ${wins} of ${pairs.length} worlds)`,
  );
}
