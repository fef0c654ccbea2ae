import { expect, test } from 'vitest';
import { QualityGovernor } from '../../src/render/quality.ts';

function qualityAfter(seconds, frameMs) {
  const governor = new QualityGovernor();
  for (let ms = 0, frame = 0; ms < seconds * 1000; frame++) {
    const took = frameMs(governor.quality, frame);
    governor.noteFrame(took);
    ms += took;
  }
  return governor.quality;
}

test('quality drops as far as slow graphics need, and no further', () => {
  expect(qualityAfter(30, (quality) => (quality === 'high' ? 60 : 20))).toBe('medium');
  expect(qualityAfter(30, () => 90)).toBe('low');
});

test('quality holds through stalls, a hidden tab and a screen held to 30 frames a second', () => {
  expect(qualityAfter(600, (_, frame) => (frame % 100 === 0 ? 20_000 : 16.7))).toBe('high');
  expect(qualityAfter(30, () => 33.4)).toBe('high');
});
