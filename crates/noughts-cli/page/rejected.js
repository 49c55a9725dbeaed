/** The engine could not read the stored series or log in a request: they are damaged, or from a later release. */
export class Rejected extends Error {}
