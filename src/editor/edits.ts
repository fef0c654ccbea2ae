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
  editor.change({ ...editor.drawing.value, title: checkName(text) });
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
  editor.changeSheet(editor.kind.resize(editor.sheet.value, width, height));
}

export function renameSector(editor: Editor, from: string, text: string): void {
  const [sheet, ink, name] = [editor.sheet.value, editor.ink.value, checkName(text)];
  if (name === from) return;
  if (sheet.sectors.some((sector) => sector.name === name))
    throw new InputError(`Another sector is already named "${name}".`);
  editor.changeSheet({
    ...sheet,
    sectors: sheet.sectors.map((sector) => (sector.name === from ? { ...sector, name } : sector)),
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
  editor.changeSheet({ ...editor.sheet.value, name: checkName(text) });
}

/** Adds a stage after the one shown: a copy of it, or an empty one of its size. */
export function addStage(editor: Editor, isCopy: boolean): void {
  const [drawing, sheet, index] = [editor.drawing.value, editor.sheet.value, editor.sheetIndex.value + 1];
  if (drawing.sheets.length >= BRICK_LIMITS.maxStages)
    throw new InputError(`A set can have at most ${BRICK_LIMITS.maxStages} stages.`);
  const stage = isCopy ? sheet : editor.kind.resize(editor.kind.blankSheet(), sheet.width, sheet.height);
  editor.change({ ...drawing, sheets: drawing.sheets.toSpliced(index, 0, stage) }, index);
}

export function removeStage(editor: Editor): void {
  const drawing = editor.drawing.value;
  editor.change({ ...drawing, sheets: drawing.sheets.toSpliced(editor.sheetIndex.value, 1) });
}

export function moveStage(editor: Editor, to: number): void {
  const drawing = editor.drawing.value;
  const sheets = drawing.sheets.toSpliced(editor.sheetIndex.value, 1).toSpliced(to, 0, editor.sheet.value);
  editor.change({ ...drawing, sheets }, to);
}
