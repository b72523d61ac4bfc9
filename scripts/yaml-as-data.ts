import type { Plugin } from 'vite';
import { parse } from 'yaml';

/** Lets a page import a scenario file as data, without a YAML parser of its own. */
export const yamlAsData: Plugin = {
  name: 'yaml-as-data',
  transform: {
    filter: { id: /\.yaml$/ },
    handler: (text) => ({ code: `export default ${JSON.stringify(parse(text))}`, map: null }),
  },
};
