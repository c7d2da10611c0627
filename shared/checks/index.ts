import type { Check } from './check.ts'
import { limitReached } from './limits.ts'

/** Every check. Findings of one severity are listed in this order. */
export const CHECKS: readonly Check[] = [limitReached]
