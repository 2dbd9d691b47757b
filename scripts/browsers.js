import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';

const cacheDir = resolve('.cache/browsers');

const BROWSERS = {
  chrome: {
    setting: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    paths: ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    debian: 'chromium',
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    paths: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
    debian: 'firefox-esr',
  },
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

async function findBrowser(name) {
  const { setting, commands, paths } = BROWSERS[name];
  const onPath = commands.flatMap((command) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, command)),
  );
  const downloaded = (await getInstalledBrowsers({ cacheDir })).filter(({ browser }) => browser === name);
  const candidates = [process.env[setting], ...onPath, ...paths, ...downloaded.map((found) => found.executablePath)];
  return candidates.find((path) => path && existsSync(path));
}

/** Installs a browser that the machine lacks: Debian's where we may use apt, else the vendor's into .cache/. */
export async function ensureBrowser(name) {
  if (await findBrowser(name)) return;
  console.log(`Installing ${name} for the browser tests. Set ${BROWSERS[name].setting} to use your own.`);
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release')) {
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', BROWSERS[name].debian, 'fonts-dejavu-core'],
      options,
    );
  } else {
    await install({ browser: name, cacheDir, buildId: await resolveBuildId(name, detectBrowserPlatform(), 'stable') });
  }
}

/** Starts a headless browser with a new, empty profile. */
export async function launchBrowser(name, options = {}) {
  // Chromium refuses to start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = name === 'chrome' ? [...sandbox, '--disable-gpu', '--disable-quic', '--disable-component-update'] : [];
  return puppeteer.launch({ browser: name, executablePath: await findBrowser(name), args, ...options });
}
