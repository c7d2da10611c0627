/** Remembers results by argument. At `most` entries it forgets them all, which bounds its memory. */
export function memoized<Key, Value>(compute: (key: Key) => Value, most = 10_000): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) {
      if (known.size >= most) known.clear()
      known.set(key, (value = compute(key)))
    }
    return value
  }
}
