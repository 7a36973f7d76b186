// The page and the worker both begin with this.

// Each folder of a host has a cache of its own. A file's name changes with its content, so releases share it.
const cacheName = (folder) => `tilewise ${folder}`;

// The answer fails at its end unless it is the whole file. A host may be amid an upload, or answer for a
// missing file with a page, and neither must ever be kept.
async function download({ name, size }) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      arrived += chunk.length;
      next.enqueue(chunk);
    },
    flush() {
      if (arrived !== size) throw new Error(`${name} is not whole`);
    },
  });
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
}
