import { InvalidArgumentError, Option } from 'commander';

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    const value = Number(text.trim() || NaN);
    if (Number.isInteger(value) && value >= low && value <= high) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

export function positiveNumber(high: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value > 0 && value <= high) return value;
    throw new InvalidArgumentError(`It must be a number above 0 and at most ${high}.`);
  };
}

/** One of a list of lower-case names, typed in any case. */
export function choiceFlag(flags: string, description: string, names: readonly string[]): Option {
  return new Option(flags, description).choices(names).argParser((text) => {
    if (names.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
  });
}

export function jsonFlag(): Option {
  return new Option('--json', 'print one JSON object and nothing else');
}

export function seedFlag(): Option {
  return new Option('--seed <n>', 'the same seed gives the same result')
    .argParser(wholeNumber(0, 2 ** 32 - 1))
    .default(1);
}

export function wallLayerFlag(): Option {
  return new Option('--wall-layer <name>', 'the layer of a Tiled map that is its walls; repeat for several').argParser(
    (name, earlier: string[] | undefined) => [...(earlier ?? []), name],
  );
}
