// The page and the worker both begin with this.

// Each folder of a host has a cache of its own. A file's name changes with its content, so releases share it.
const cacheName = (folder) => `tilewise ${folder}`;

// Some hosts answer for a missing file with a page, which must never be kept in its place.
async function download(name) {
  const response = await fetch(name);
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${name} is missing`);
  }
  return response;
}
