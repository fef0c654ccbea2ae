import type { Tool } from '../ui/shell.ts';

/** The screens beside the built-in games, in menu order. Each loads on first use. */
export const TOOLS: readonly Tool[] = [
  { key: 'roster', label: 'Roster', load: async () => (await import('../ui/roster/roster-screen.tsx')).RosterScreen },
  { key: 'online', label: 'Play together', load: async () => (await import('./online.tsx')).OnlineScreen },
  {
    key: 'editor',
    label: 'Level editor',
    load: async () => (await import('../editor/editor-screen.tsx')).EditorScreen,
  },
  { key: 'horde', label: 'Horde', load: async () => (await import('./horde.ts')).StartHorde },
  { key: 'lab', label: 'Lab', load: async () => (await import('../ui/lab/lab-screen.tsx')).LabScreen },
];
