import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './input-error.ts';

const MAX_JSON_DEPTH = 128;

/** What parsing may allocate, which the length of the text says little about. */
export interface JsonLimits {
  readonly values: number;
  /** Lists, objects and strings, which cost many times what a number does. */
  readonly parts: number;
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 44, 91, 93, 123, 125];

function refuseAt(text: string, offset: number, source: string, cause: string): never {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  throw new InputError(`${source}: line ${line}: ${cause}`);
}

function checkSize(text: string, source: string, limits: JsonLimits): void {
  let [depth, values, parts] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA) {
      if (++values > limits.values) refuseAt(text, at, source, `over the limit of ${limits.values} values`);
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      depth--;
    } else if (code === OPEN_LIST || code === OPEN_OBJECT || code === QUOTE) {
      if (++parts > limits.parts) {
        refuseAt(text, at, source, `over the limit of ${limits.parts} lists, objects and strings`);
      }
      if (code === QUOTE) {
        while (++at < text.length && text.charCodeAt(at) !== QUOTE) if (text.charCodeAt(at) === BACKSLASH) at++;
      } else if (++depth > MAX_JSON_DEPTH) {
        refuseAt(text, at, source, `nested deeper than the limit of ${MAX_JSON_DEPTH}`);
      }
    }
  }
}

export function parseJson(
  text: string,
  source: string,
  limits: JsonLimits = { values: Infinity, parts: Infinity },
): unknown {
  checkSize(text, source, limits);
  try {
    return JSON.parse(text);
  } catch {
    // Engines word their own errors differently, and often leave out the place.
    const onError = (code: number, offset: number, length: number): never => {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      const found = length === 0 ? 'the end of the file' : `"${text.slice(offset, offset + Math.min(length, 20))}"`;
      return refuseAt(text, offset, source, `not valid JSON: ${cause.toLowerCase()} at ${found}`);
    };
    visit(text, { onError }, { disallowComments: true });
    throw new InputError(`${source}: not valid JSON`);
  }
}
