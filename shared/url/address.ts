import ipaddr from 'ipaddr.js'

export type Reach = 'loopback' | 'private' | 'link-local' | 'reserved' | 'public'

const REACH: Readonly<Record<string, Reach>> = {
  loopback: 'loopback',
  unspecified: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link-local',
  unicast: 'public',
}

/** Where an IP address, as the URL Standard writes it, leads. An IPv4 address mapped into IPv6 is taken out. */
export function describeAddress(hostname: string): { address: string; reach: Reach } {
  const parsed = ipaddr.process(hostname.replace(/^\[|\]$/g, ''))
  return {
    address: parsed.kind() === 'ipv4' ? parsed.toString() : hostname,
    reach: REACH[parsed.range()] ?? 'reserved',
  }
}

/** Whether a host, as typed, names this machine. */
export function isLoopback(host: string | null): boolean {
  return /^(?:(?:[\w-]+\.){0,127}localhost\.?|127(?:\.\d{1,3}){3}|\[::1\])$/i.test(host ?? '')
}
