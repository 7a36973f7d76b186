// Tells a lack of memory from other failures.

// Browsers say it as a RangeError, or in these words with any type.
const isLackOfMemory = (error) => error instanceof RangeError || /out of memory/i.test(error);

// Go says it only in its log, as it ends. This returns a function that reports whether it has.
function followMemory() {
  const { writeSync } = fs;
  const decoder = new TextDecoder();
  let hasRunOut = false;
  fs.writeSync = function (file, bytes) {
    hasRunOut ||= /out of memory|cannot allocate memory/.test(decoder.decode(bytes));
    return writeSync.call(this, file, bytes);
  };
  return () => hasRunOut;
}
