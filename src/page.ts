// Starting the page
export { startPage, type PageOptions } from './app/start-page.tsx';

// A view for a mode from the kit
export { arenaView, type ArenaLook } from './render/kit/arena-view.ts';

// A view for any other mode
export type { Devices, Field, GameView, Hud, MindsView, ModeView, Standings } from './render/mode-view.ts';
export type { Inspection } from './render/inspection.ts';
export type { Probe } from './match/inspect/probe.ts';

// Drawing
export type { Stage } from './render/stage.ts';
export type { Shapes } from './render/shapes.ts';
export type { Batch } from './render/batch.ts';
export type { Camera, Point } from './render/camera.ts';
export type { Labels } from './render/labels.ts';
export type { Effects } from './render/effects.ts';
export { Interpolation } from './render/interpolation.ts';
export { heatColour, mixColours, sectorColour, teamColour } from './render/palette.ts';

// The built-in games, to list beside your own
export { GAMES } from './app/games.ts';
