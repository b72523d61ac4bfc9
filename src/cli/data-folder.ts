import { resolve } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';

export const dataFlag = (): Option =>
  new Option('--data <folder>', 'where shared tables are kept (default: your user data folder)');

export const dataFolder = ({ data }: { readonly data?: string }): string =>
  resolve(data ?? envPaths('quillon', { suffix: '' }).data);
