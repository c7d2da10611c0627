import type { ByteString } from './charset.ts'

const LITERALS_CHECKED = 64
const END_OF_BLOCK = 256
const LONGEST_REPEAT = 285

/** RFC 1951 section 3.1.1: numbers are packed from their lowest bit, and codes from their highest. */
class Bits {
  #at = 0

  constructor(private readonly bytes: ByteString) {}

  get isAtEnd(): boolean {
    return this.#at >= this.bytes.length * 8
  }

  number(length: number): number {
    return length === 0 ? 0 : this.code(1) + 2 * this.number(length - 1)
  }

  code(length: number, start = 0): number {
    for (; length > 0; length--) start = 2 * start + ((this.bytes.charCodeAt(this.#at >> 3) >> (this.#at++ & 7)) & 1)
    return start
  }

  /** Section 3.2.6. */
  fixedSymbol(): number {
    const seven = this.code(7)
    if (seven < 0x18) return END_OF_BLOCK + seven
    const eight = this.code(1, seven)
    return eight < 0xc0 ? eight - 0x30 : eight < 0xc8 ? eight - 0xc0 + 280 : this.code(1, eight) - 0x100
  }
}

/** Reads up to the first symbol that is no ASCII character, which must be one that text can have there. */
function startsAsFixedText(bits: Bits): boolean {
  for (let count = 0; count < LITERALS_CHECKED && !bits.isAtEnd; count++) {
    const symbol = bits.fixedSymbol()
    if (symbol === END_OF_BLOCK) return count > 0
    if (symbol > END_OF_BLOCK) {
      // Section 3.2.5: a repeat reaches no further back than the start, and a distance is more than its code.
      bits.number(symbol < 265 || symbol === LONGEST_REPEAT ? 0 : (symbol - 261) >> 2)
      return symbol <= LONGEST_REPEAT && bits.code(5) < count
    }
    // RFC 3629 section 4: a lead byte and its first continuation.
    if (symbol > 0x7e) return symbol >= 0xc2 && symbol <= 0xf4 && bits.fixedSymbol() >> 6 === 0b10
    if (symbol < 0x20 && !'\t\n\r'.includes(String.fromCharCode(symbol))) return false
  }
  return !bits.isAtEnd
}

/** Section 3.2.7: the lengths of the code that spells the other codes must use up all its bit patterns. */
function hasWholeCode(bits: Bits): boolean {
  bits.number(10)
  let used = 0
  for (let count = bits.number(4) + 4; count > 0; count--) used += (128 >> bits.number(3)) & 127
  return used === 128
}

/**
 * Whether bytes start as raw deflate of text does. The format has no signature, and a failed attempt to inflate costs a
 * hundred times this look, which every word, ID and token in a URL would otherwise pay.
 */
export function startsAsDeflatedText(bytes: ByteString): boolean {
  const bits = new Bits(bytes)
  const type = bits.number(3) >> 1
  // Section 3.2.4: a stored block repeats its length inverted.
  if (type === 0) return (bytes.charCodeAt(1) ^ bytes.charCodeAt(3)) === 0xff
  return type === 1 ? startsAsFixedText(bits) : type === 2 && hasWholeCode(bits)
}
