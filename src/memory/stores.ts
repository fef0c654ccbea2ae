import { refuse } from './checks.ts';

// Every runtime has these two, but the library is compiled without the types of any.
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** Keeps one JSON text for each map. */
export interface MindStore {
  read(map: string): Promise<string | undefined>;
  /** Replaces a map's text with what `change` makes of it, with no other write between. If that throws, nothing is written. */
  update(map: string, change: (stored: string | undefined) => string): Promise<void>;
}

/** How a game gets at its own storage. Either function may be asynchronous. */
export interface Access<Data> {
  /** Gives null or undefined if nothing has been written for the map. */
  read(map: string): Data | null | undefined | Promise<Data | null | undefined>;
  write(map: string, data: Data): unknown;
}

/** Gives a function that runs tasks one after another, whether or not they fail. */
export function createQueue(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

export function checkMethods(what: string, value: unknown, ...names: string[]): void {
  if (names.every((name) => typeof (value as Record<string, unknown> | undefined)?.[name] === 'function')) return;
  refuse(what, `an object with the functions ${names.join(' and ')}`, value);
}

/** A store over anything that keeps text: a file, localStorage, a field of a saved game. */
export function jsonStore(access: Access<string>): MindStore {
  checkMethods('jsonStore: the argument', access, 'read', 'write');
  const inTurn = createQueue();
  const read = async (map: string): Promise<string | undefined> => (await access.read(map)) ?? undefined;
  return {
    read: (map) => inTurn(() => read(map)),
    update: (map, change) => inTurn(async () => void (await access.write(map, change(await read(map))))),
  };
}

/** A store over anything that keeps bytes. They are the JSON in UTF-8. */
export function bytesStore(access: Access<Uint8Array>): MindStore {
  checkMethods('bytesStore: the argument', access, 'read', 'write');
  return jsonStore({
    async read(map) {
      const bytes = await access.read(map);
      return bytes && new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    },
    write: (map, text) => access.write(map, new TextEncoder().encode(text)),
  });
}
