import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from '../support/window.ts'

for (const colorScheme of ['light', 'dark']) {
  test(`follows the system into ${colorScheme}, with no axe violation in any view`, async ({ user, page }) => {
    await page.emulateMedia({ colorScheme })
    await expect(page.locator('header')).toHaveCSS(
      'background-color',
      colorScheme === 'light' ? 'rgb(255, 255, 255)' : 'rgb(27, 30, 38)',
    )
    const views = [
      () => undefined,
      () =>
        user
          .button('OAuth request')
          .click()
          .then(() => user.edit('next')),
      () => page.getByRole('tab', { name: 'As a browser reads it' }).click(),
      () => page.getByRole('tab', { name: 'As servers read it' }).click(),
      () => user.press('Mod+2').then(() => user.paste('台北 a%20b')),
      () => page.getByRole('tab', { name: 'Reference table' }).click(),
      () =>
        user.press('Mod+3').then(async () => (await user.pasteHere('/?a=1&b'), user.box('Second URL').fill('/?a=2&c'))),
      () => page.getByRole('tab', { name: 'One login' }).click(),
      () =>
        user
          .press('Mod+4')
          .then(() => user.pasteHere('https://a.example/cb?error=access_denied&token=1'))
          .then(() => page.getByText('oauth-error').first().waitFor()),
      () => user.press('Mod+1', 'Mod+Shift+Enter'),
    ]
    for (const show of views) {
      await show()
      const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze()
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))).toEqual([])
    }
  })
}
