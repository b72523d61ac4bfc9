import { hash, randomBytes } from 'node:crypto';

const TOKEN_BYTES = 32;
const ID_BYTES = 12;

export const drawToken = (): string => randomBytes(TOKEN_BYTES).toString('base64url');

/** For a table or a character. */
export const drawId = (): string => randomBytes(ID_BYTES).toString('hex');

/** All that is kept of a token. One of 256 random bits needs no salt and no slow hash. */
export const hashToken = (token: string): string => hash('sha256', token, 'base64url');
