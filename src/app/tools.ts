import type { Tool } from '../ui/shell.ts';

/** The screens beside the games, in menu order. Each loads on first use. */
export const TOOLS: readonly Tool[] = [];
