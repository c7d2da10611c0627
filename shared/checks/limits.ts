import { check } from './check.ts'

export const limitReached = check({
  code: 'limit-reached',
  severity: 'warning',
  on: 'node',
  find: ({ limit }) => limit && { data: [limit] },
})
