import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expect, expectScreen, LAUNCH, openBrowser, usePage } from '../support/browser.ts';
import { PROXIED_SERVERS, PROXY } from '../support/docs.ts';
import { scratchFolder } from '../support/paths.ts';
import { freePorts, needProgram, startRedis, until } from '../support/server.ts';
import { startShell } from '../support/shell.ts';

usePage();

test("the manual's two servers behind its nginx settings host a match over TLS", async (context) => {
  needProgram(context, 'nginx', '-v');
  const redis = await startRedis(context);
  const cwd = scratchFolder();
  const [tls, ...ports] = await freePorts(3);
  const certificate = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test';
  execFileSync('openssl', `${certificate} -keyout privkey.pem -out fullchain.pem`.split(' '), { cwd, stdio: 'ignore' });
  const site = PROXY.code
    .replace('listen 443', `listen 127.0.0.1:${tls}`)
    .replace(/:587(\d)/g, (_, server) => `:${ports[server - 1]}`)
    .replaceAll('/etc/ssl/play.example.com', cwd);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path .;`).join(' ');
  writeFileSync(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${folders} ${site} }`,
  );
  const servers = PROXIED_SERVERS.code.replace('587$n', '${ports[n - 1]}').replace('redis://127.0.0.1', redis.url);
  const shell = startShell(`nginx -p . -c nginx.conf -e stderr &\nports=(${ports.join(' ')})\n${servers}wait`, { cwd });
  await until(() => shell.output.match(/Grudge is ready/g)?.length === 2);

  const args = [...LAUNCH.args, '--no-proxy-server', `--host-resolver-rules=MAP play.example.com 127.0.0.1:${tls}`];
  const { page } = await openBrowser({ args, ignoreHTTPSErrors: true });
  for (const server of [1, 2]) expect((await page.goto(`https://play.example.com/${server}/healthz`)).ok()).toBe(true);
  await page.goto('https://play.example.com/?online');
  await page.getByLabel('Your name').fill('Ada');
  const socket = page.waitForEvent('websocket');
  await page.getByRole('button', { name: 'Open the room' }).click();
  expect((await socket).url()).toMatch(/^wss:\/\/play.example.com\/[12]\//);
  await expect(page.getByLabel('Invite with this link')).toHaveValue(/^https:\/\/play.example.com\/\?online&room=/);
  await page.getByRole('button', { name: 'Start' }).click();
  await expectScreen(page, 'running');
  await expect.poll(() => page.evaluate(() => grudge.session.value.match.tick)).toBeGreaterThan(10);
});
