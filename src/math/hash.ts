/** Folds a 32-bit word into a running hash. Not cryptographic. */
export function mixHash(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca77) + 0x165667b1) | 0;
}

export function hashWords(words: ArrayLike<number>, start: number = 0): number {
  let hash = start;
  for (let index = 0; index < words.length; index++) hash = mixHash(hash, words[index]);
  return hash;
}

export function hashText(text: string, start: number = 0): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) hash = mixHash(hash, text.charCodeAt(index));
  return hash;
}

export function hashToHex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
