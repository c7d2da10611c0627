import { AxeBuilder } from '@axe-core/playwright'
import { visitScenes } from '../support/scenes.ts'
import { expect, test } from '../support/window.ts'

for (const [colorScheme, surface] of [
  ['light', 'rgb(255, 255, 255)'],
  ['dark', 'rgb(27, 30, 38)'],
]) {
  test(`follows the system into ${colorScheme}, with no axe violation in any view`, async ({ user, page }) => {
    test.slow()
    await page.emulateMedia({ colorScheme })
    await expect(page.locator('header')).toHaveCSS('background-color', surface)
    const found = []
    await visitScenes(user, 'en', async (scene) => {
      const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze()
      found.push(
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${scene}: ${id}: ${html.slice(0, 160)}`)),
      )
    })
    expect(found).toEqual([])
  })
}

/** Runs in the page. The user's own text may end in an ellipsis, and what scrolls up and down can be reached. */
function clippedWords() {
  const texts = document.createTreeWalker(document.querySelector('dialog[open]') ?? document.body, NodeFilter.SHOW_TEXT)
  const clipped = []
  for (let text; (text = texts.nextNode());) {
    const own = text.parentElement
    if (!text.data.trim() || !own.checkVisibility() || own.closest('.mono, option, .meaning, .optional')) continue
    const range = new Range()
    range.selectNode(text)
    const words = range.getBoundingClientRect()
    let scrolls = false
    for (let outer = own; outer; outer = outer.matches('dialog') ? null : outer.parentElement) {
      const { display, overflowX, overflowY } = getComputedStyle(outer)
      if (display === 'contents') continue
      const box = outer.getBoundingClientRect()
      const isCutAside =
        (overflowX !== 'visible' || outer.matches('body, button')) &&
        (words.right > box.right + 1 || words.left < box.left - 1)
      const isCutBelow = !scrolls && overflowY === 'hidden' && words.bottom > box.bottom + 2
      if (isCutAside || isCutBelow) clipped.push(text.data.trim())
      scrolls ||= overflowY === 'auto'
    }
  }
  return [...new Set(clipped)]
}

for (const [language, width, height, zoomSteps] of [
  ['de', 1280, 820, 0],
  ['en', 800, 600, 0],
  ['de', 800, 600, 0],
  ['de', 1280, 820, 5],
]) {
  test.describe(`in ${language} at ${width} by ${height}${zoomSteps ? ', zoomed to 200%' : ''}`, () => {
    test.use({ locale: language, viewport: { width, height } })

    test('no word of the interface is clipped', async ({ user, page }) => {
      test.slow()
      await user.press(...Array(zoomSteps).fill('Mod+='))
      await expect(page.locator('header')).toHaveJSProperty('currentCSSZoom', zoomSteps ? 2 : 1)
      const found = []
      await visitScenes(user, language, async (scene) => {
        found.push(...(await page.evaluate(clippedWords)).map((words) => `${scene}: ${words}`))
