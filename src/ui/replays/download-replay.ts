import { download } from '../files.tsx';

export function downloadReplay(mode: string, atMs: number, file: Uint8Array<ArrayBuffer>): void {
  const stamp = new Date(atMs).toISOString().slice(0, 19).replaceAll(/[T:]/g, '-');
  download(`${mode}-${stamp}.grudge`, file, 'application/octet-stream');
}
