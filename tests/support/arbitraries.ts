import fc from 'fast-check'

const joined = (pieces, maxLength) => fc.array(pieces, { maxLength }).map((list) => list.join(''))

const STRUCTURE = ['http://', 'https:', 'x://', 'mailto:', 'data:', 'jdbc:sqlserver://', 'jdbc:oracle:thin:', 'intent:']
const MARKS = [...'/\\?#&=@:;,.[]{}%+"<> \t\n\0*', '//', 'a', 'b1', '41', 'example.com', 'localhost', 'Intent;', ';end']
const ESCAPES = ['%20', '%2f', '%25', '%41', '%C3', '%A9', '%E2%82', '%F6', '%F0%9F%9A%80', '%u20AC', '%4', '%83e']
const CHARACTERS = ['é', '台', '🚀', '\u202e', '\ufeff', 'e\u0301']

/** Text that is mostly the things at which a URL reader can slip. */
export const awkwardText = joined(
  fc.oneof(
    { weight: 2, arbitrary: fc.constantFrom(...STRUCTURE) },
    { weight: 8, arbitrary: fc.constantFrom(...MARKS) },
    { weight: 3, arbitrary: fc.constantFrom(...ESCAPES) },
    { weight: 1, arbitrary: fc.constantFrom(...CHARACTERS, '\ud83d', '\udc00', 'eyJhIjoiYiJ9', '{"a":[1,"%41"]}') },
  ),
  14,
)

/** A value as it may stand in a query. */
export const typedValue = joined(fc.constantFrom(...ESCAPES, ...CHARACTERS, ...'ab41+%=/? ~'), 8)

/** A value as a user may type it. */
export const newValue = joined(fc.constantFrom(...MARKS, ...CHARACTERS, ...ESCAPES), 6)

export const asciiValue = newValue.map((text) => text.replace(/[^\0-\x7f]/g, ''))
