import { limits } from './errors.ts'

/** By code: what the reference page says, the sentence for one occurrence, and the label of the fix. */
export const findings = {
  'limit-reached': {
    about: 'A budget for depth, inflated data or parts was reached.',
    message: (limit: keyof typeof limits) => `The rest of this value stays as typed: ${limits[limit]}.`,
  },
}
