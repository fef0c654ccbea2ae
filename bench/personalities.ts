// How each personality behaves, by figures that are the same on every machine.
import { readFlags } from './workloads/inputs.ts';
import { measurePersonalities } from './workloads/temperaments.ts';

const { level, matches, minutes, seed } = readFlags({ level: 'depot', matches: 20, minutes: 5, seed: 1 });
console.log(JSON.stringify(measurePersonalities(level, matches, minutes, seed)));
