import { deflateStep, inflate, type Compression } from '../../encoding/deflate.ts'
import type { Unwrapper } from '../unwrapper.ts'

/** Random bytes often inflate a little before they fail. With the budget spent, that must not pass for large data. */
const TRIAL_BYTES = 4096

function compressed(format: Compression, startsRight: (first: number, second: number) => boolean): Unwrapper {
  return {
    id: format,
    binary: true,
    open({ text }, { budget, forced }) {
      if (!forced && !startsRight(text.charCodeAt(0), text.charCodeAt(1))) return undefined
      const allowed = budget.inflatedBytes
      const most = Math.max(allowed, TRIAL_BYTES)
      const { bytes, size } = inflate(text, format, most)
      if (bytes === undefined && size <= TRIAL_BYTES) return undefined
      budget.inflatedBytes = Math.max(0, allowed - size)
      if (size > allowed) return 'inflation'
      if (!bytes) return undefined
      // Raw deflate has no header, so its evidence is a stream that needs every byte and no fewer.
      const endsEarly = format === 'deflate' && !forced && inflate(text.slice(0, -2), format, most).bytes !== undefined
      return endsEarly ? undefined : { steps: [deflateStep(text, bytes, format)] }
    },
  }
}

/** RFC 1952 section 2.3.1. */
export const gzip = compressed('gzip', (first, second) => first === 0x1f && second === 0x8b)
/** RFC 1950 section 2.2: method 8, and a header divisible by 31. */
export const zlib = compressed('zlib', (first, second) => (first & 0x8f) === 8 && (first * 256 + second) % 31 === 0)
/** RFC 1951 section 3.2.3: block type 3 is reserved. */
export const deflate = compressed('deflate', (first) => (first & 0b110) !== 0b110)
