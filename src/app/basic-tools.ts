import type { Tool } from '../ui/shell.ts';

/** The tools that suit any game, and so come with every page. */
export const BASIC_TOOLS: readonly Tool[] = [
  {
    key: 'replays',
    label: 'Replays',
    load: async () => (await import('../ui/replays/replays-screen.tsx')).ReplaysScreen,
  },
  {
    key: 'settings',
    label: 'Settings',
    load: async () => (await import('../ui/settings/settings-screen.tsx')).SettingsScreen,
  },
  {
    key: 'storage',
    label: 'Storage',
    load: async () => (await import('../ui/storage/storage-screen.tsx')).StorageScreen,
  },
];
