import { t } from '../messages/index.ts'
import type { Span } from './span.ts'

type Wording = typeof t.errors
export type ErrorCode = keyof Wording

/** The one error of the codec: a request that cannot be met. */
export class UrloupeError extends Error {
  override readonly name = 'UrloupeError'

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The place in the offending text, where there is one. */
    readonly place?: Span,
  ) {
    super(message)
  }
}

export function refusal<Code extends ErrorCode>(code: Code, ...data: Parameters<Wording[Code]>): UrloupeError {
  const word = t.errors[code] as (...data: unknown[]) => string
  return new UrloupeError(code, word(...data))
}

/** Runs a request and gives its refusal as a value. Any other error is a fault and is thrown on. */
export function attempt<T>(request: () => T): T | UrloupeError {
  try {
    return request()
  } catch (error) {
    if (error instanceof UrloupeError) return error
    throw error
  }
}
