export const GM_LINK_VERSION = 1;

/** The address that hands a table to another device. No server is sent what follows a `#`. */
export const gmLinkOf = (table: string, token: string): string =>
  `#/gm/${GM_LINK_VERSION}/${table}/${token}`;
