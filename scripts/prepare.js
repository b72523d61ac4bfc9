// npm runs this twice when it installs from git, and the second build would only repeat the first.
import { buildIfStale } from './setup.js';

buildIfStale({ types: true });
