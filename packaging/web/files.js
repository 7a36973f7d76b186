// The page and the worker both begin with this.

// Each folder of a host has a cache of its own. A file's name changes with its content, so releases share it.
const cacheName = (folder) => `tilewise ${folder}`;

// A browser waits for minutes, or for ever, on a connection that has gone silent.
const longestSilence = 15_000;

// The answer fails at its end unless it is the whole file. A host may be amid an upload, or answer for a
// missing file with a page, and neither must ever be kept.
async function download({ name, size }) {
  const line = new AbortController();
  // Only the waits for the host are timed, so that a slow line or a slow reader is no failure.
  function inTime(answer) {
    const timer = setTimeout(() => line.abort(), longestSilence);
    return answer.finally(() => clearTimeout(timer));
  }
  const response = await inTime(fetch(name, { signal: line.signal }));
  if (!response.ok) throw new Error(`${name} is missing`);
  const reader = response.body.getReader();
  let arrived = 0;
  const body = new ReadableStream({
    async pull(next) {
      const { done, value } = await inTime(reader.read());
      if (done && arrived !== size) throw new Error(`${name} is not whole`);
      if (done) return next.close();
      arrived += value.length;
      next.enqueue(value);
    },
    cancel: () => line.abort(),
  });
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type } });
}
