import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The shell starts in half the time, having no windows or toolbars to set up. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export const LAUNCH_ARGS = ['--enable-unsafe-swiftshader', '--disable-quic', '--mute-audio'];

/** The browser that tests and benchmarks use. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
}
