/**
 * The build calls this in place of Vite's own helper, before each `import()`. A browser remembers that an import
 * failed and never asks again, so each file is first fetched into its cache, for as long as the network takes.
 */

const RETRY_MS = 1500;

const asked = new Map<string, Promise<void>>();

async function download(url: string): Promise<void> {
  const status = await fetch(url)
    .then(async (response) => (await response.blob()) && response.status)
    .catch(() => 0);
  if (status === 200) return;
  // An upgrade has replaced it. Any other answer is from a proxy or a Wi-Fi's sign-in page, and may pass.
  if (status === 404) throw new Error(`${url} has gone`);
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return download(url);
}

async function prepare(url: string): Promise<void> {
  const name = url.split("/").pop();
  if (document.querySelector(`[src$="/${name}"], [href$="/${name}"]`)) return;
  await download(url);
  if (!url.endsWith(".css")) return;
  await new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: url, onload, onerror }),
    );
  });
}

export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
  base?: string,
): Promise<Module> {
  try {
    const urls = files.map((file) => new URL(file, base).href);
    for (const url of urls) if (!asked.has(url)) asked.set(url, prepare(url));
    await Promise.all(urls.map((url) => asked.get(url)));
    return await load();
  } catch (error) {
    dispatchEvent(new Event("vite:preloadError"));
    throw error;
  }
}
