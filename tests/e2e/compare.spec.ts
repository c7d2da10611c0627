import { callback, CHALLENGE, CODE, request, VERIFIER } from '../support/oauth-examples.ts'
import { expect, test } from '../support/window.ts'

test('two URLs: values, spellings and invisible characters are told apart, and equal parts fold', async ({
  user,
  page,
}) => {
  await user.press('Mod+3')
  await user.pasteHere('https://a.example/?q=a+b&u=%2Fp%3Fid%3D7&n=1')
  await user.box('Second URL').fill('https://a.example/?q=a%20b&u=%2Fp%3Fid%3D7%E2%80%8B&n=1')
  const rows = page.getByTestId('difference')
  await expect(rows).toHaveText([/q\s*spelling only\s*a\+b\s*a%20b/, /u › id\s*value\s*7\s*7ZWSP/])
  await expect(rows.locator('.difference')).toHaveText(['+', '%20', 'ZWSP'])
  await expect(page.getByText('A browser treats them as different URLs.')).toBeVisible()
  await page.getByLabel('Show 5 equal parts').check()
  await expect(rows).toHaveCount(7)
})

test('redirect_uri: one click from Inspect, to the cause and the repaired request', async ({ user, page }) => {
  await user.paste(request({ redirect_uri: 'https://shop.example/cb/' }))
  await expect(page.getByText('The app web asks login.example for a code.')).toBeVisible()
  await user.row('redirect_uri').hover()
  await user.button('Compare with the registered ones').click()
  await expect(user.box('Registered redirect URIs')).toBeFocused()
  await user.pasteHere('https://dev.example/cb\r\n\r\nhttps://shop.example/cb\r\n')
  await expect(page.getByRole('listitem')).toHaveText(
    'The path that is sent ends with a slash, and the registered one does not.',
  )
  await expect(page.getByRole('group', { name: 'Sent' }).locator('.difference')).toHaveText('/')
  await user.button('Copy: Or send this').click()
  expect(await user.clipboard()).toBe(request())
})

test('one login: the checklist names a padded challenge and another state', async ({ user, page }) => {
  await user.paste(request({ code_challenge: `${CHALLENGE}=` }))
  await user.button('Check this login').click()
  await user.pasteHere(callback({ code: CODE, state: 'other' }))
  await user.box('Token request or verifier').fill(VERIFIER)
  const failed = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Failed' }) })
  await expect(failed).toHaveText([/state.*and then other/, /PKCE verifier.*no padding/])
})
