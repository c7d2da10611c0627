import { MAX_TEXT_LENGTH } from '../../shared/text/limits.ts'
import { BUILT_SHAPES, RUN_SHAPES } from '../support/hostile.ts'
import { costOf, withWindow } from './browser.ts'
import { printTable } from './measure.ts'

const RUNS = [
  '"%" as value',
  '"&" as query',
  '"@" as alone',
  '"[" as host',
  '"=" as query',
  '"/" as path',
  '"\\n" as path',
  '"\u202e" as value',
]
const SHAPES = [...RUNS.map((name) => [name, RUN_SHAPES[name]]), ...Object.entries(BUILT_SHAPES)]

/** Each follows the one before. */
const STEPS = {
  paste: (user, text) => user.paste(text),
  select: (user) => user.press('Enter', 'End'),
  browser: ({ page }) => page.getByRole('tab', { name: 'As a browser reads it' }).click(),
  servers: ({ page }) => page.getByRole('tab', { name: 'As servers read it' }).click(),
  masked: (user) => user.press('Mod+Shift+Enter'),
  decode: async (user) => (
    await user.press('Escape', 'Mod+2'),
    await user.button('Decode').click(),
    user.press('Mod+l', 'Mod+v')
  ),
  compare: async (user) => (
    await user.press('Mod+3', 'Mod+v'),
    await user.box('Second URL').focus(),
    user.press('Mod+v', 'z')
  ),
}

async function tryShape(open, text) {
  const user = await open()
  const faults = []
  user.page.on('pageerror', ({ message }) => faults.push(message))
  const times = []
  let megabytes = 0
  for (const step of Object.values(STEPS)) {
    const cost = await costOf(user, () => step(user, text))
    times.push(cost.time)
    megabytes = Math.max(megabytes, cost.megabytes)
  }
  if (await user.page.getByText('This part of the view failed').count()) faults.push('a panel failed')
  await user.press('Mod+1', 'Mod+Enter')
  if ((await user.clipboard()) !== text) faults.push('the text changed')
  await user.page.close()
  return [...times, megabytes, faults.join()]
}

export function benchWindowStress(length = MAX_TEXT_LENGTH - 200, only = /./) {
  return withWindow(async ({ open }) => {
    const rows = []
    for (const [name, make] of SHAPES.filter(([own]) => only.test(own)))
      rows.push([name, ...(await tryShape(open, make(length)))])
    printTable(
      `Window under stress, ${length} characters (ms busy)`,
      ['input', ...Object.keys(STEPS), 'heap MB', ''],
      rows,
    )
  })
}
