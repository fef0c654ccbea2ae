/** Where a server keeps its bots' memories: one memory file for each scope. Every call rejects if storage fails. */
export interface Vault {
  /** Changes with every write, whoever makes it. Undefined for a scope that has never been written. */
  revisionOf(scope: string): Promise<string | undefined>;
  /** `source` names the file in errors. */
  read(scope: string): Promise<{ bytes: Uint8Array; source: string }>;
  /** Replaces a file whole and gives its new revision or, if it is no longer at `revision`, leaves it and gives none. */
  write(scope: string, file: string, revision: string | undefined): Promise<string | undefined>;
  countScopes(): Promise<number>;
}
