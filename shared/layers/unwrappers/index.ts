import type { Unwrapper } from '../unwrapper.ts'
import { base64, base64url, bing, cloudfront, saml } from './base64.ts'
import { deflate, gzip, zlib } from './compressed.ts'
import { form } from './form.ts'
import { googleAuthError } from './google-auth-error.ts'
import { json } from './json.ts'
import { jwt } from './jwt.ts'
import { percent, proofpoint } from './percent.ts'
import { text } from './text.ts'
import { url } from './url.ts'
import { xml } from './xml.ts'

/** In the order tried: the most telling evidence first. */
export const UNWRAPPERS: readonly Unwrapper[] = [
  ...[saml, cloudfront, url, jwt, json, xml, form, percent, base64, base64url, bing, proofpoint],
  ...[gzip, zlib, googleAuthError, text, deflate],
]
