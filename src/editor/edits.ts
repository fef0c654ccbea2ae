import { BRICK_LIMITS } from '../level/bricks.ts';
import { InputError } from '../level/input-error.ts';
import { nameSectors } from '../level/sector-names.ts';
import type { Editor } from './editor.ts';
import type { Sheet } from './paint/sheet.ts';

// The changes that are not strokes. Each is one step of the history, or throws an InputError and changes nothing.

export const LONGEST_NAME = 80;

function checkName(text: string): string {
  const name = text.trim();
  if (name === '' || name.length > LONGEST_NAME) throw new InputError(`A name needs 1 to ${LONGEST_NAME} characters.`);
  return name;
}

export function retitle(editor: Editor, text: string): void {
  editor.change((drawing) => ({ ...drawing, title: checkName(text) }));
}

export function resize(editor: Editor, width: number, height: number): void {
  const { minWidth, maxWidth, minHeight, maxHeight, widthStep = 1 } = editor.kind.limits;
  if (!(width >= minWidth && width <= maxWidth && width % widthStep === 0)) {
    throw new InputError(
      `The width must be ${widthStep === 2 ? 'an even' : 'a whole'} number from ${minWidth} to ${maxWidth}.`,
    );
  }
  if (!(height >= minHeight && height <= maxHeight && Number.isInteger(height))) {
    throw new InputError(`The height must be a whole number from ${minHeight} to ${maxHeight}.`);
  }
  editor.changeSheet((sheet) => editor.kind.resize(sheet, width, height));
}

export function renameSector(editor: Editor, from: string, text: string): void {
  const [ink, name] = [editor.ink.value, checkName(text)];
  if (name === from) return;
  editor.changeSheet((sheet) => {
    if (sheet.sectors.some((sector) => sector.name === name))
      throw new InputError(`Another sector is already named "${name}".`);
    return { ...sheet, sectors: sheet.sectors.map((sector) => (sector.name === from ? { ...sector, name } : sector)) };
  });
  if ('sector' in ink && ink.sector === from) editor.ink.value = { sector: name };
}

export function unusedSectorName({ sectors }: Sheet): string {
  return nameSectors(
    sectors.map(({ name }) => name),
    sectors.length + 1,
  )[sectors.length];
}

export function renameStage(editor: Editor, text: string): void {
  editor.changeSheet((sheet) => ({ ...sheet, name: checkName(text) }));
}

/** Adds a stage after the one shown: a copy of it, or an empty one of its size. */
export function addStage(editor: Editor, isCopy: boolean): void {
  const [sheet, index] = [editor.sheet.value, editor.sheetIndex.value + 1];
  if (editor.drawing.value.sheets.length >= BRICK_LIMITS.maxStages)
    throw new InputError(`A set can have at most ${BRICK_LIMITS.maxStages} stages.`);
  const stage = isCopy ? sheet : editor.kind.resize(editor.kind.blankSheet(), sheet.width, sheet.height);
  editor.change((drawing) => ({ ...drawing, sheets: drawing.sheets.toSpliced(index, 0, stage) }), index);
}

export function removeStage(editor: Editor): void {
  editor.change((drawing) => ({ ...drawing, sheets: drawing.sheets.toSpliced(editor.sheetIndex.value, 1) }));
}

export function moveStage(editor: Editor, to: number): void {
  const [from, stage] = [editor.sheetIndex.value, editor.sheet.value];
  editor.change((drawing) => ({ ...drawing, sheets: drawing.sheets.toSpliced(from, 1).toSpliced(to, 0, stage) }), to);
}
