// Reads JSON a chunk at a time. The items of its long lists are handed over as they come and not kept,
// and everything else is bounded, so no text can make it hold much.
import { JSONParser, TokenizerError, TokenParserError } from '@streamparser/json';
import { Fault } from './faults';

/** Of one item, and of all that is outside the lists. */
const MOST = { tokens: 300_000, bytes: 24 * 2 ** 20, depth: 24 };
const CHUNK = 2 ** 16;

/** By the top-level field that holds the list. */
export type Lists = Record<string, (item: unknown, index: number) => void>;

export class JsonReader {
  /** Set once it has ended, with its lists left empty. Whatever follows is ignored. */
  document: { value: unknown } | null = null;
  private readonly parser = new JSONParser({ stringBufferSize: CHUNK });
  private held = { tokens: 0, bytes: 0 };
  /** The part of `held` that is outside the lists, and so is never let go. */
  private kept = { tokens: 0, bytes: 0 };
  private field = '';

  constructor(lists: Lists) {
    this.parser.onToken = () => {
      if (++this.held.tokens > MOST.tokens) throw new Fault('overLimit', [this.field]);
    };
    this.parser.onValue = ({ value, key, parent, stack }) => {
      this.field = String(stack[1]?.key ?? key ?? '');
      if (stack.length > MOST.depth) throw new Fault('overLimit', [this.field]);
      if (stack.length === 0) this.document = { value };
      if (stack.length === 1) this.kept = { ...this.held };
      if (stack.length !== 2 || !Array.isArray(parent) || !Object.hasOwn(lists, this.field)) return;
      parent.pop();
      lists[this.field]?.(value, Number(key));
      this.held = { ...this.kept };
    };
  }

  /** Throws a `Fault`, or a `SyntaxError` for what is not JSON. */
  write(data: Uint8Array, onChunk?: (share: number) => void): this {
    for (let at = 0; at < data.length && !this.document; at += CHUNK) {
      const chunk = data.subarray(at, at + CHUNK);
      this.held.bytes += chunk.length;
      if (this.held.bytes > MOST.bytes) throw new Fault('overLimit', [this.field]);
      this.feed(chunk);
      onChunk?.(at / data.length);
    }
    return this;
  }

  end(): unknown {
    if (!this.document) throw new SyntaxError('The JSON is cut short.');
    return this.document.value;
  }

  private feed(chunk: Uint8Array): void {
    try {
      this.parser.write(chunk);
    } catch (error) {
      if (this.document) return;
      const isBadText =
        error instanceof TokenizerError ||
        error instanceof TokenParserError ||
        (error instanceof TypeError && 'code' in error);
      throw isBadText ? new SyntaxError(error.message) : error;
    }
  }
}
