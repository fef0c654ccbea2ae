import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { InputError } from '../level/input-error.ts';

export async function readBytes(file: File, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) throw new InputError(`${file.name}: it is over the limit of ${maxBytes / 2 ** 20} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface FileButtonProps {
  children: ComponentChildren;
  onFile: (file: File) => void;
}

export function FileButton({ children, onFile }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const file = input.current!.files?.[0];
    // Cleared, or choosing the same file again would go unnoticed.
    input.current!.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <button type="button" onClick={() => input.current!.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
