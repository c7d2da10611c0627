declare module 'whatwg-url/lib/url-state-machine.js' {
  type Host = string | number | number[]
  export interface UrlRecord {
    scheme: string
    username: string
    password: string
    host: Host | null
    port: number | null
    path: string | string[]
    query: string | null
    fragment: string | null
  }
  interface Options {
    baseURL?: UrlRecord
    encoding?: string
  }
  const machine: {
    parseURL(input: string, options?: Options): UrlRecord | null
    parseURLWithValidationErrors(input: string, options?: Options): { validationErrors: string[] }
    serializeURL(url: UrlRecord): string
    serializePath(url: UrlRecord): string
    serializeHost(host: Host): string
  }
  export default machine
}

declare module 'whatwg-url/lib/percent-encoding.js' {
  type Name = 'C0Control' | 'Fragment' | 'Query' | 'SpecialQuery' | 'Path'
  const sets: Record<`is${Name}PercentEncode`, (codePoint: number) => boolean>
  export default sets
}

declare module 'tr46' {
  const tr46: {
    toUnicode(domain: string, options: { checkBidi: true; checkJoiners: true }): { domain: string; error: boolean }
  }
  export default tr46
}

declare module 'unicode-name' {
  export function unicodeName(text: string): string | undefined
}
