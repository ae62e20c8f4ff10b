// Loads the parts of the client while gateways of two versions serve it.

/** The inline script of index.html defines it. */
declare const assets: {
  download(url: string): Promise<boolean>;
  reloadPage(): boolean;
  giveUp(notice: 'notLoaded'): void;
};

/** No gateway has the file: this version of the client has been replaced. */
export class MissingAsset extends Error {}

const isLoaded = (url: string) =>
  document.querySelector(`script[src="${url}"], link[href="${url}"]`) !== null;

async function downloadFromOneGateway(url: string) {
  const response = await fetch(url, { redirect: 'manual' });
  await response.arrayBuffer();
  return response.ok;
}

async function downloadFromAnyGateway(url: string) {
  if (!(await assets.download(url))) throw new MissingAsset(url);
}

/** vite/downloadBeforeImport.ts puts this before every `import()`. */
export async function downloadAssets(files: string[]) {
  const urls = files.map((file) => `/${file}`).filter((url) => !isLoaded(url));
  const hasCome = await Promise.all(urls.map(downloadFromOneGateway));
  const [first, ...others] = urls.filter((_, index) => !hasCome[index]);
  // A file that is gone costs a dozen requests, so one alone shows whether this version is.
  if (first) await downloadFromAnyGateway(first);
  await Promise.all(others.map(downloadFromAnyGateway));
}

/** Loads the page in the version that is served now, unless that has been tried too often. */
export const reloadPage = () => assets.reloadPage();

export const sayNotLoaded = () => assets.giveUp('notLoaded');
