/** The build reads a YAML file as data, so that the first page needs no parser. */
declare module '*.yaml' {
  const data: unknown;
  export default data;
}
