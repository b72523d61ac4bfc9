/** Whether a host name or an address means "this very machine", wherever it is used. */
export const isLoopback = (host: string): boolean =>
  /^((.+\.)?localhost|\[?::1?\]?|0\.0\.0\.0|(::ffff:)?127(\.\d+){3})$/i.test(host);
