import { hasData, URL_LISTS, urlList } from '../support/data.ts'

const WORDS = [
  'café au lait',
  'order',
  '台北',
  'a+b=c',
  '2027-01-04',
  'https://shop.example/cb?x=1',
  'true',
  'rot & blau',
]

/** A URL of about this length with this many parameters, a few of which hold a URL. */
export function generatedUrl(length, count, salt = 0) {
  const each = length / count
  const pair = (index) => {
    const start = `p${index}=${encodeURIComponent(WORDS[(index + salt) % WORDS.length])}`
    return start + `-${salt}x7`.repeat(each).slice(0, Math.max(0, each - start.length - 1))
  }
  return `https://login.example.com/oauth2/authorize?${Array.from({ length: count }, (_, index) => pair(index)).join('&')}`
}

/** Short and long URLs: from the public lists if they are there, and else generated. */
export function urlSets() {
  const generated = (length, count) => Array.from({ length: 2000 }, (_, salt) => generatedUrl(length, count, salt))
  if (!hasData) return { 'short (generated)': generated(40, 1), 'long (generated)': generated(400, 12) }
  const all = URL_LISTS.flatMap(urlList).filter((url) => URL.canParse(url))
  return { short: all.filter((url) => url.length < 200), long: all.filter((url) => url.length >= 200) }
}
