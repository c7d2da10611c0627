import { hasData, NO_DATA, wptCases } from '../support/data.ts'
import { expect, test } from '../support/window.ts'

const lastCell = (page) => page.getByRole('table').getByRole('cell').last()

test('shows what a browser changes, resolves against a base, and says why it refuses', async ({ user, page }) => {
  await user.paste('HTTPS://Bücher.example:443/a/../b c')
  await page.getByRole('tab', { name: 'As a browser reads it' }).click()
  await expect(lastCell(page)).toHaveText('https://xn--bcher-kva.example/b%20c')
  await user.paste('../x?y')
  await expect(page.getByText('It has no scheme')).toBeVisible()
  await page.getByLabel('Base URL').fill('https://a.example/b/c/')
  await expect(lastCell(page)).toHaveText('https://a.example/b/x?y')
})

test('a long URL is read by the standard in a worker', async ({ user, page }) => {
  await user.paste(`HTTP://a.example/?${'é'.repeat(30_000)}`)
  await page.getByRole('tab', { name: 'As a browser reads it' }).click()
  await expect(lastCell(page)).toContainText('http://a.example/?%C3%A9')
})

test('the browser build follows the URL Standard on a sample of its test suite', async ({ user, page }) => {
  test.skip(!hasData, NO_DATA)
  const urls = wptCases('urltestdata.json').filter(
    ({ input, base }) => !base && /^[^\0\r]+$/.test(input) && input.isWellFormed(),
  )
  const hosts = wptCases('toascii.json').map(({ input, output }) => ({
    input: `https://${input}/x`,
    href: output && `https://${output}/x`,
  }))
  await user.paste('x')
  await page.getByRole('tab', { name: 'As a browser reads it' }).click()
  for (const { input, href } of [...urls, ...hosts].filter((_, index) => index % 8 === 0)) {
    await user.paste(input)
    if (href) await expect(lastCell(page), input).toHaveText(href)
    else await expect(page.getByText('A browser refuses this URL.', { exact: true }), input).toBeVisible()
  }
})

test('shows where servers disagree', async ({ user, page }) => {
  await user.paste('/?ok=1&a=1&a=2&b[c]=3')
  await page.getByRole('tab', { name: 'As servers read it' }).click()
  const panel = page.getByRole('region', { name: 'As servers read it' })
  await expect(panel).toContainText('They disagree on 2 of 3.')
  await expect(panel.locator('.differs')).toHaveText(['a: "2"', 'b: {"c":"3"}', 'b: {"c":"3"}'])
})
