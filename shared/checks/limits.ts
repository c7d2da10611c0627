import { check } from './check.ts'

export const limitReached = check({
  code: 'limit-reached',
  severity: 'warning',
  inValue: ({ limit }) => limit && { data: [limit] },
})
