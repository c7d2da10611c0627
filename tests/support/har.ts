import { callback, CODE, form, request, VERIFIER } from './oauth-examples.ts'

export const entry = (url, response = {}, postData = undefined) => ({ request: { url, postData }, response })

export const TOKEN_BODY = form({
  grant_type: 'authorization_code',
  code: CODE,
  redirect_uri: 'https://shop.example/cb/',
  code_verifier: VERIFIER,
})

/** A login whose token request has a slash too many, with an unrelated request inside its redirect chain. */
export const LOGIN_HAR = JSON.stringify({
  log: {
    entries: [
      entry('https://shop.example/login', { redirectURL: request() }),
      entry('https://cdn.example/a.js'),
      entry(request(), { headers: [{ name: 'location', value: callback({ code: CODE }) }] }),
      entry(callback({ code: CODE })),
      entry(
        'https://login.example/token',
        { status: 400 },
        { mimeType: 'application/x-www-form-urlencoded', text: TOKEN_BODY },
      ),
    ],
  },
})
