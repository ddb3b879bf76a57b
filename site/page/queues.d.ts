// The build makes this module from the table of routes.

declare module "kumalak:queues" {
  /** Such as "Write" for "POST /library/games". */
  const queues: Record<string, string | undefined>;
  export default queues;
}
