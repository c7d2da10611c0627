const LOCALE = 'en'

let numbers: Intl.NumberFormat | undefined

export function number(value: number): string {
  // Loading the locale's number data costs a command more than all its work.
  return value < 1000 ? String(value) : (numbers ??= new Intl.NumberFormat(LOCALE)).format(value)
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

export function instant(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19).replace('T', ' ')} UTC`
}

const UNITS: readonly [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ['year', 31_557_600],
  ['month', 2_629_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
]

let relativeTime: Intl.RelativeTimeFormat | undefined

/** Counts in the largest unit of which there are at least two. */
export function distance(time: number, now: number): string {
  const seconds = (time - now) / 1000
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= 2 * length) ?? ['second', 1]
  return (relativeTime ??= new Intl.RelativeTimeFormat(LOCALE)).format(Math.round(seconds / size), unit)
}
